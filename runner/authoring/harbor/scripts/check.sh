#!/bin/bash
# Runs the port on the examples. The verifier adds the seccomp filter and the limits on CPU time and memory.
set -uo pipefail
. /opt/portjudge/task.sh
. /opt/portjudge/port.sh

as_builder() { "$@"; }

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd /task/port && build_port "$work" || exit 1

passed=0 total=0
while IFS=: read -r arguments input expected; do
  total=$((total + 1))
  decode_args "$arguments"
  base64 -d <<<"$expected" >"$work/expected"
  timeout "$((WALL_MS / 1000 + 1))" env "${program[@]}" "${args[@]}" < <(base64 -d <<<"$input") 2>"$work/stderr" |
    head -c "$((OUTPUT_BYTES + 1))" >"$work/actual"
  code=${PIPESTATUS[0]}
  if [ "$code" = 0 ] && cmp -s "$work/expected" "$work/actual"; then
    passed=$((passed + 1))
    echo "example $total: pass"
  else
    echo "example $total: fail (exit $code)"
    (cd "$work" && diff -a -u expected actual | head -n 20; tail -n 8 "$work/stderr") | cut -c -300
  fi
done </opt/portjudge/examples.txt
echo "$passed of $total examples pass."
[ "$passed" = "$total" ]
