# The programs of a Cargo project, best first: the default one, main.rs, src/main.rs, the package's name, any.
# shellcheck disable=SC2016
PROGRAMS='(.packages[] | select(.manifest_path == $root + "/Cargo.toml")) as $package
  | [$package.targets[] | select(.kind == ["bin"])] as $all
  | ($all[] | select(.name == $package.default_run)),
    ($all[] | select(.src_path == $root + "/main.rs")),
    ($all[] | select(.src_path == $root + "/src/main.rs")),
    (select($has_main | not) | ($all[] | select(.name == $package.name)), $all[])
  | .name'

build_port() {
  local work=$1 has_main=false metadata name=''
  if [ -f main.rs ]; then has_main=true; fi
  if [ -f Cargo.toml ]; then
    [ ! -e .cargo/config ] && [ ! -e .cargo/config.toml ] || refuse 'A .cargo/config is not allowed.' || return
    metadata=$(as_builder cargo metadata --offline --format-version=1) || return
    jq -e '[.packages[].targets[].kind[]] | all(. != "custom-build" and . != "proc-macro")' <<<"$metadata" >/dev/null ||
      refuse 'A build script or proc macro is not allowed.' || return
    name=$(jq -r --arg root "$PWD" --argjson has_main "$has_main" "first($PROGRAMS)" <<<"$metadata") || return
  fi
  if [ -n "$name" ]; then
    program=("$work/release/$name")
    as_builder cargo build --quiet --release --offline --target-dir="$work" --bin="$name"
  else
    program=("$work/main")
    $has_main || refuse 'There is no main.rs, and no Cargo.toml with a program.' || return
    as_builder rustc --edition=2021 -O -Cstrip=symbols --crate-name=main -o "$work/main" main.rs
  fi
}
