#!/bin/sh
# `npm start`: judges six reference ports, then a port that is only nearly right.
set -eu
cd "$(dirname "$0")/.."

portjudge() {
  printf '\n$ portjudge %s\n' "$*"
  node dist/runner/cli/main.js "$@"
}

portjudge run py2js c2rust --agent reference --tasks examples/first-tasks.txt --out runs/tour-reference --fresh
portjudge judge py2js --submissions examples/nearly-right --only-submitted --out runs/tour-nearly-right --fresh
