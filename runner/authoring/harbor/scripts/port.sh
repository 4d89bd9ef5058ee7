# Shared by the agent's `check` and the verifier. Each defines `as_builder`, which runs a command of the build.

# decode_args BASE64: fills `args` from arguments that each end in NUL.
decode_args() {
  mapfile -d '' args < <(base64 -d <<<"$1")
}

refuse() {
  echo "$1" >&2
  return 1
}

# The target's own part follows. Its `build_port WORK` runs in the port's folder and may write to WORK. It fills
# `program` with any NAME=VALUE settings and the command that runs the port, or fails and says why.
