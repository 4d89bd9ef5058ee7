#!/bin/sh
# `npm run test:engines [-- NAME… [JEST FLAG…]]`: the tests in emulated guests, on all engines or the named ones.
set -eu
cd "$(dirname "$0")/../.."
ALL='docker docker-rootless docker-containerd podman podman-rootless arm64'

names=
while [ $# -gt 0 ] && [ "${1#-}" = "$1" ]; do
  case " $ALL " in
    *" $1 "*) names="$names $1" && shift ;;
    *) echo "Expected one of $ALL, found \"$1\"." >&2 && exit 2 ;;
  esac
done
if [ "$(id -u)" != 0 ] || [ "$(uname -m)" != x86_64 ]; then
  echo 'These tests mount disks and run a guest’s programs, so they need root on x86-64.' >&2 && exit 3
fi

ENGINES= files=
for name in ${names:-$ALL}; do
  if [ "$name" = arm64 ]; then files="$files engines/arm64.ts"; else ENGINES="${ENGINES:+$ENGINES }$name"; fi
done
[ -z "$ENGINES" ] || files="$files engines/engines.ts"
export ENGINES PORTJUDGE_BASE="${PORTJUDGE_BASE:-bootstrap}" PATH="$PATH:/usr/sbin:/sbin"
sh .ci/setup --engines
# shellcheck disable=SC2086 # The list is meant to be split.
exec npm run --silent jest -- $files --config __tests__/engines/jest.config.js --verbose "$@"
