#!/bin/sh
# Runs in a package's source after its own build. It compiles the library's files among $RECORDED_UNITS for gcov into
# $OBJECTS, and prints the line of shell that compiles each. The arguments are the files to choose from, if not all.
set -e
source=$PWD work=$(mktemp -d) count=0
realpath -- "$@" >"$work/wanted" 2>/dev/null || [ $# = 0 ] || { echo "coverage.files: no such files: $*" >&2 && exit 1; }
compile() { gcc --coverage -w -c "$@" -o "$OBJECTS/library-$count.o"; }

# A file that was compiled twice, as for a static and a shared library, counts once.
awk -F '\t' '!seen[$1]++' "$RECORDED_UNITS" >"$work/units"
while IFS=$(printf '\t') read -r file command; do
  # The test programs of a configure script are gone by now.
  case $file in "$source"/*) [ -f "$file" ] || continue ;; *) continue ;; esac
  [ $# = 0 ] || grep -qxF "$file" "$work/wanted" || continue
  count=$((count + 1))
  if (eval "$command") </dev/null && ! nm "$OBJECTS/library-$count.o" | grep -q ' T main$'; then
    printf '%s\n' "$command" >"$work/library-$count"
    ar rcs "$work/all.a" "$OBJECTS/library-$count.o"
  fi
done <"$work/units"
[ -e "$work/all.a" ] || { echo 'coverage.build compiled no file of a library with cc, gcc, c++ or g++' >&2 && exit 1; }

# The library is what the linker needs for the symbols that the installed one exports. The rest are tools and tests.
for name in $LIBRARIES; do
  nm -D --defined-only "$(gcc -print-file-name="lib$name.so")" || nm -g --defined-only "$(gcc -print-file-name="lib$name.a")" || true
done 2>/dev/null | awk 'NF == 3 && $2 ~ /[TDRB]/ { sub(/@.*/, "", $3); print "-u", $3 }' >"$work/exported"
ld -r -t -t -z muldefs "@$work/exported" "$work/all.a" -o "$work/all.o" | grep -o 'library-[0-9]*' >"$work/needed" || true
[ $# = 0 ] && [ -s "$work/needed" ] || ar t "$work/all.a" | sed 's/\.o$//' >"$work/needed"

for file in "$OBJECTS"/*; do grep -qxF "$(basename "${file%.*}")" "$work/needed" || rm "$file"; done
sort -uV "$work/needed" | while read -r unit; do cat "$work/$unit"; done
rm -r "$work"
