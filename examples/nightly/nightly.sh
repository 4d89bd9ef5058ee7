#!/bin/sh
# Runs one night, compares it with the last good nights, writes reports and prunes old runs.
#
#   nightly.sh FOLDER SUITE... --agent NAME [other flags of `portjudge run`]
#   nightly.sh FOLDER SWEEP_FILE [flags of `portjudge sweep`]
#   30 2 * * * sh /opt/nightly.sh /srv/portjudge py2js --agent bash --model openai/NAME --sample 200 --seed 1
#
# Exits 0 for a good night, 1 for a regression, and 2 or more for a night that proves nothing.
set -eu

: "${PORTJUDGE:=portjudge}"
: "${NIGHT:=$(date -u +%Y-%m-%d)}" # The same name again resumes that night.
: "${BASELINE_NIGHTS:=7}"
: "${KEEP_NIGHTS:=30}"
: "${COMPARE_FLAGS:=}" # Such as --strict.

refuse() {
  echo "nightly.sh: $1" >&2
  exit 2
}

# Prints the dated entries of a folder but for the newest few.
all_but_newest() {
  for path in "$2"/20[0-9][0-9]-*; do
    if [ -e "$path" ] || [ -L "$path" ]; then basename "$path"; fi
  done | LC_ALL=C sort -r | tail -n "+$(($1 + 1))"
}

[ $# -ge 2 ] || refuse 'expected FOLDER SUITE... --agent NAME, or FOLDER SWEEP_FILE'
case $NIGHT in */*) refuse 'NIGHT: expected no slash' ;; 20[0-9][0-9]-*) ;; *) refuse 'NIGHT: expected a date such as 2026-03-01' ;; esac
for count in "$BASELINE_NIGHTS" "$KEEP_NIGHTS"; do
  case $count in 0* | *[!0-9]*) refuse 'BASELINE_NIGHTS and KEEP_NIGHTS: expected whole numbers from 1' ;; esac
done

nights=$1/nights baseline=$1/baseline reports=$1/reports
tonight=$nights/$NIGHT
shift
mkdir -p "$nights" "$baseline" "$reports"
rm -f "$reports/compare.md" "$reports/summary.md" "$reports/junit.xml" "$reports/report.html"

# A suite is a name or a folder, so a file can only be a sweep's.
if [ -f "$1" ]; then command=sweep; else command=run; fi
status=0
"$PORTJUDGE" "$command" "$@" --out "$tonight" || status=$?

# After some errors (4), compare decides whether enough tasks are left. A first baseline must have none.
if [ -n "$(all_but_newest 0 "$baseline")" ] && { [ "$status" -eq 0 ] || [ "$status" -eq 4 ]; }; then
  status=0
  # shellcheck disable=SC2086 # The flags are meant to be split.
  "$PORTJUDGE" compare "$baseline" "$tonight" --fail-on-collapse --redact --markdown "$reports/compare.md" \
    $COMPARE_FLAGS || status=$?
fi

# Only a good night joins the baseline, so a regression stays red until it is fixed.
if [ "$status" -eq 0 ]; then ln -sfn "../nights/$NIGHT" "$baseline/$NIGHT"; fi
# A night that was good may have been run again.
if [ "$status" -eq 1 ]; then rm -f "$baseline/$NIGHT"; fi

all_but_newest "$BASELINE_NIGHTS" "$baseline" | while IFS= read -r old; do rm "$baseline/$old"; done
all_but_newest "$KEEP_NIGHTS" "$nights" | while IFS= read -r old; do
  if [ ! -L "$baseline/$old" ] && [ "$old" != "$NIGHT" ]; then rm -rf "${nights:?}/$old"; fi
done

if [ -n "$(find "$tonight" -maxdepth 2 -name manifest.json 2>/dev/null)" ]; then
  "$PORTJUDGE" report "$tonight" --redact --junit "$reports/junit.xml" >/dev/null
  "$PORTJUDGE" report "$nights" --redact --html "$reports/report.html" --markdown "$reports/summary.md" >/dev/null
fi
exit "$status"
