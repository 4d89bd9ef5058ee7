#!/bin/bash
# Stands in for the compiler in a package's own build. For each file that it compiles, it appends to $RECORDED_UNITS
# the file's path, a tab, and a line of shell that compiles it again with the flags that decide what the code means.
flags=() sources=() next=
for word; do
  case $next$word in
    keep*) flags+=("$word") next= ;;
    skip*) next= ;;
    -o | -MF | -MT | -MQ) next=skip ;;
    -I | -D | -U | -x | -include | -imacros | -isystem | -iquote | -idirafter) flags+=("$word") next=keep ;;
    -E | -M | -MM) exec "/usr/bin/${0##*/}" "$@" ;;
    -D_FORTIFY_SOURCE*) ;;
    -[IDUim]* | -std=* | -ansi | -f*signed-char | -fwrapv | -fcommon | -fpermissive | -f*exceptions) flags+=("$word") ;;
    *.c | *.cc | *.cpp | *.cxx) sources+=("$word") ;;
  esac
done
# Only the generated files and the flags are wanted from this build, so it need not spend time on optimising.
"/usr/bin/${0##*/}" "$@" -O0 -g0 -w || exit
for source in "${sources[@]}"; do
  printf '%s\tcd %q && compile %s%s\n' "$(realpath "$source")" "$PWD" "$(printf '%q ' "${flags[@]}" "$source")" "$EXTRA_FLAGS"
done >>"$RECORDED_UNITS"
