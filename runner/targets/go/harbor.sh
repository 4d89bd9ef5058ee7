build_port() {
  local work=$1 foreign
  program=("GOMEMLIMIT=$((MEMORY_KB * 8 / 10))KiB" GOMAXPROCS=1 "$work/main")
  [ -f main.go ] || refuse 'There is no main.go.' || return
  [ ! -e vendor ] || refuse 'A vendor folder is not allowed.' || return
  # A go.mod may have to be added, so a copy of the port is built.
  as_builder cp -RP . "$work/copy" && cd "$work/copy" || return
  [ -s go.mod ] || { rm -f go.mod; as_builder go mod init port 2>/dev/null; }
  as_builder sed -i '1s/^\xEF\xBB\xBF//' go.mod
  ! grep -qE '^\s*(require|replace)\b\s*[^ (]|^\s+[^ /]\S* +(v[0-9]|=>)' go.mod || refuse 'The go.mod must require nothing.' || return
  as_builder go build -mod=readonly -ldflags='-s -w' -o "$work/main" . || return
  foreign=$(as_builder go list -deps -f '{{if not .Standard}}{{join .SFiles " "}}{{join .SysoFiles " "}}{{end}}' .) || return
  [ -z "$foreign" ] || refuse 'Assembly and object files are not allowed.' || return
  [ -x "$work/main" ] || refuse 'The build made no program.'
}
