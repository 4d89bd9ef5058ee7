# The programs of a Cargo project, best first: the default one, main.rs, src/main.rs, the package's name, any.
# shellcheck disable=SC2016
PROGRAMS='(.packages[] | select(.manifest_path == $root + "/Cargo.toml")) as $package
  | [$package.targets[] | select(.kind == ["bin"])] as $all
  | ($all[] | select(.name == $package.default_run)),
    ($all[] | select(.src_path == $root + "/main.rs")),
    ($all[] | select(.src_path == $root + "/src/main.rs")),
    (select($has_main | not) | ($all[] | select(.name == $package.name)), $all[])
  | .name'

# needs_package METADATA: whether the files beside main.rs use the package's library, or its edition is 2024.
needs_package() {
  local library
  library=$(jq -r 'first(.packages[0].targets[] | select(.kind == ["lib"]) | .name | gsub("-"; "_"))' <<<"$1")
  [ "$(jq -r '.packages[0].edition' <<<"$1")" = 2024 ] ||
    { [ -n "$library" ] && grep -qE "\b$library\s*::|\b(use|crate)\s+$library\b" ./*.rs && ! grep -qE "\bmod\s+$library\b" ./*.rs; }
}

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
  if [ -z "$name" ] && $has_main && [ -f Cargo.toml ] && needs_package "$metadata"; then
    # The manifest leaves main.rs out, so it is declared in a copy of the port.
    as_builder cp -RP . "$work/copy" && cd "$work/copy" || return
    name=portjudge-entry
    printf '\n[[bin]]\nname = "%s"\npath = "main.rs"\n' $name >>Cargo.toml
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
