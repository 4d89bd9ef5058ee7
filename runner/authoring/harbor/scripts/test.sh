#!/bin/bash
# Rewards 1 if the port in /task/port passes every hidden case, else 0. A fault of the verifier's leaves no reward.
set -euo pipefail
. /tests/task.sh
. /tests/port.sh

PORT_USER=61000
LOGS=/logs/verifier
# The exit codes of launch.c.
declare -A VERDICTS=([0]=wrong-output [10]=runtime-error [11]=timeout [12]=memory-limit [13]=violation)

finish() {
  echo "$2"
  rm -rf "$LOGS"/reward.*
  echo "$1" >"$LOGS/reward.txt"
  exit 0
}

as_builder() {
  timeout --signal=KILL "$BUILD_SECONDS" setpriv --reuid=$PORT_USER --regid=$PORT_USER --clear-groups --no-new-privs \
    env -i PATH=/usr/local/bin:/usr/bin:/bin HOME=/build LANG=C.UTF-8 "$@"
}

mkdir -p "$LOGS"
chmod go-w "$LOGS"
chmod 700 /tests

[ -d /task/port ] && [ ! -L /task/port ] || finish 0 'There is no /task/port.'
rm -rf /port /build
cp -RP /task/port /port
mkdir /build
# Cargo writes its lock file beside the manifest.
chown -hR $PORT_USER /port /build
chmod -R u+rwX,go=rX /port /build
cd /port
build_port /build || finish 0 'The port was not built.'
chown -hR 0 /port /build

passed=0 total=0
while IFS=: read -r arguments input expected; do
  total=$((total + 1))
  decode_args "$arguments"
  code=0
  digest=$(
    set +o pipefail
    /usr/local/bin/launch $PORT_USER "$CPU_MS" "$WALL_MS" "$MEMORY_KB" "${program[@]}" "${args[@]}" \
      < <(base64 -d <<<"$input") 2>/dev/null | head -c "$((OUTPUT_BYTES + 1))" | sha256sum
    exit "${PIPESTATUS[0]}"
  ) || code=$?
  find /tmp -mindepth 1 -maxdepth 1 -uid $PORT_USER -exec rm -rf {} +
  if [ -z "${VERDICTS[$code]-}" ]; then
    echo "The port could not be started under its filter (exit $code). The verifier needs root, and seccomp as in Linux 5.0." >&2
    exit 1
  elif [ "$code" = 0 ] && [ "${digest%% *}" = "$expected" ]; then
    passed=$((passed + 1))
  elif [ "${VERDICTS[$code]}" = violation ]; then
    finish 0 "case $total: violation: the port tried to start a process or open a network socket."
  else
    echo "case $total: ${VERDICTS[$code]}"
  fi
done </tests/cases.txt
finish "$((total > 0 && passed == total))" "$passed of $total hidden cases pass."
