build_port() {
  program=(/usr/local/bin/node --no-addons "$PWD/main.mjs")
  [ -f main.mjs ] || refuse 'There is no main.mjs.' || return
  [ -z "$(find . -path '*/node_modules/*' -type f -print -quit)" ] || refuse 'A node_modules folder is not allowed.'
}
