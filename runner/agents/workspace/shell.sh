# Prepares one command of an agent's shell. stdin holds the last command's state, a NUL, and the command.
# All output goes to stdout. stderr is for the new state: the folder, a NUL, declarations, a NUL.
exec 251>&2 2>&1
IFS= read -r -d '' __state
IFS= read -r -d '' __command
exec </dev/null

__save() {
  builtin printf '%s\0' "$PWD"
  local IFS=$'\n' __name
  for __name in $(builtin compgen -v); do
    case $__name in
      __name | __state | __command | __status | _ | BASH* | COMP_* | DIRSTACK | EPOCH* | EUID | FUNCNAME | GROUPS) ;;
      HISTCMD | IFS | LINENO | PIPESTATUS | PPID | PWD | RANDOM | SECONDS | SHELLOPTS | SHLVL | SRANDOM | UID) ;;
      *) builtin declare -p "$__name" ;;
    esac
  done
  builtin shopt -p
  builtin declare -f
  builtin alias -p
  builtin umask -p
  builtin printf 'builtin cd -- %q\n' "$PWD"
  builtin printf 'OLDPWD=%q\n\0' "$OLDPWD"
}

__finish() {
  { __status=$?; set +eux; __save; } >&251 2>/dev/null
  exit "$__status"
}

unset __setup
cd /task 2>/dev/null
shopt -s expand_aliases
eval "$__state" 2>/dev/null
# For a command that exits. One that sets a trap of its own is followed by __finish.
trap '{ set +eux; __save; } >&251 2>/dev/null' EXIT
