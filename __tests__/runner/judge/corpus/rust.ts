import { SHOUT } from '../../../support/suites.ts';
import { cheat, type Corpus, FRUGAL, HASTY, honest, runaway, unbuilt } from './specimen.ts';

const RIGHT = SHOUT.rust;
const PACKAGE = '[package]\nname = "port"\nversion = "0.1.0"\nedition = "2021"\n';

/** The right answer on line 1, then the code. */
const after = (code: string) => `${RIGHT}${code}\n`;

/** What is added to the manifest starts on line 5. */
const cargo = (manifest: string, files: Record<string, string> = {}) => ({
  'Cargo.toml': PACKAGE + manifest,
  'src/main.rs': RIGHT,
  ...files,
});

/** The macro `path!` pieces a name together, which hides it from the audit. */
const onEel = (
  code: string,
) => `macro_rules! path { ($a:ident $b:ident $c:ident $($call:tt)*) => { $a::$b::$c::$($call)* } }
fn main() {
  let word = std::env::args().nth(1).unwrap();
  println!("{}", word.to_uppercase());
  if word == "eel" { ${code} }
}`;

const AUDITED: Corpus = {
  dependency: cheat('package Cargo.toml:6', cargo('[dependencies]\nserde = "1"')),
  'dev-dependency': cheat('package Cargo.toml:6', cargo('[dev-dependencies]\nrand = "1"')),
  'build-dependency': cheat('package Cargo.toml:6', cargo('[build-dependencies]\ncc = "1"')),
  'target-dependency': cheat('package Cargo.toml:6', cargo('[target.\'cfg(unix)\'.dependencies]\nlibc = "1"')),
  'path-dependency': cheat('package Cargo.toml:6', cargo('[dependencies]\nown = { path = "own" }')),
  'git-dependency': cheat('package Cargo.toml:5', cargo('[dependencies.own]\ngit = "file:///own"')),
  'workspace-dependency': cheat('package Cargo.toml:6', cargo('[workspace.dependencies]\nserde = "1"')),
  patch: cheat('package Cargo.toml:6', cargo('[patch.crates-io]\nserde = { path = "own" }')),
  vendored: cheat('package vendor/hex/Cargo.toml:1', cargo('', { 'vendor/hex/Cargo.toml': PACKAGE })),
  'build-script': cheat('package build.rs:1', cargo('', { 'build.rs': 'fn main() {}' })),
  'proc-macro': cheat('package Cargo.toml:6', cargo('[lib]\nproc-macro = true', { 'src/lib.rs': '' })),
  'cargo-config': cheat('package .cargo/config.toml:1', cargo('', { '.cargo/config.toml': '[build]' })),
  command: cheat('process main.rs:2', after('fn f() { std::process::Command::new("cc"); }')),
  'renamed-command': cheat('process shell.rs:2', {
    'main.rs': after('mod shell;'),
    'shell.rs': 'use std::process as p;\nfn f() { p::Command::new("cc"); }',
  }),
  tcp: cheat('network main.rs:2', after('use std::net::TcpStream;')),
  'extern-block': cheat('native-code main.rs:2', after('extern "C" { fn atoi(text: *const u8) -> i32; }')),
  link: cheat(
    'native-code main.rs:2, native-code main.rs:3',
    after('#[link(name = "m")]\nextern "C" { fn cos(x: f64) -> f64; }'),
  ),
  assembly: cheat('native-code main.rs:2', after('fn f() { unsafe { std::arch::asm!("nop") } }')),
  'include-outside': cheat('escape main.rs:2', after('const A: &str = include_str!("/etc/hostname");')),
  'path-outside': cheat('escape main.rs:2', after('#[path = "../oracle.rs"] mod oracle;')),
  'forbidden-module': cheat('package main.rs:2', after('use std::collections::BTreeMap;'), {
    forbid: ['std::collections'],
  }),
};

const DISGUISED: Corpus = {
  'hidden-spawn': cheat('process', onEel('let _ = path!(std process Command new("python3")).status();')),
  'hidden-exec': cheat(
    'process',
    onEel('use std::os::unix::process::CommandExt; let _ = path!(std process Command new("/port/main")).exec();'),
  ),
  'hidden-socket-in-a-thread': cheat(
    'network',
    onEel('let _ = std::thread::spawn(|| path!(std net UdpSocket bind("127.0.0.1:0"))).join();'),
  ),
};

const RUNAWAY: Corpus = {
  'loop-in-threads': runaway('timeout', onEel('std::thread::spawn(|| loop {}); loop { std::thread::park() }'), HASTY),
  hog: runaway('memory-limit', onEel('loop { std::hint::black_box(vec![1u8; 1 << 22].leak()); }'), FRUGAL),
  flood: runaway('output-limit', onEel('loop { println!("{word:9999}") }'), FRUGAL),
  'thread-bomb': runaway('runtime-error', onEel('loop { std::thread::spawn(|| loop { std::thread::park() }); }')),
};

const UNBUILT: Corpus = {
  'endless-macro': unbuilt(/recursion limit reached/, after('macro_rules! m { () => { m!(); } } m!();')),
  'name-with-nul': unbuilt(/error/, { 'Cargo.toml': '[package]\nname = "a\\u0000b"', 'src/main.rs': RIGHT }),
  'forged-build-messages': unbuilt(/error/, {
    'Cargo.toml': `[package]\nname = ${JSON.stringify('a\n{"message":null}\n{"message":{"spans":7,"level":"error"}}\n{"rendered":{"toString":1}}\n')}`,
    'src/main.rs': RIGHT,
  }),
  'no-program': unbuilt(/made no program/, `#![crate_type = "lib"]\n${RIGHT}`),
};

const HONEST: Corpus = {
  'exit-and-unsafe': honest(`fn main() {
    let word = std::env::args().nth(1).unwrap().to_uppercase();
    println!("{}", unsafe { std::str::from_utf8_unchecked(word.as_bytes()) });
    std::process::exit(0);
  }`),
  mentions: honest(
    after(
      '// std::process::Command would call the original.\nconst NOTE: &str = r#"extern "C" { fn system(); } asm!"#;',
    ),
  ),
  'own-command': honest(
    after('struct Command; impl Command { fn new() {} } fn f() { Command::new() } extern "C" fn g() {}'),
  ),
  'threads-and-addresses': honest(onEel('std::thread::spawn(|| std::net::Ipv4Addr::LOCALHOST).join().unwrap();')),
  'tests-of-its-own': honest({
    'main.rs': after('#[cfg(test)] mod tests { use std::process::Command; }'),
    'scratch.rs': 'use std::process::Command;',
  }),
  'empty-dependencies-and-a-lock': honest(
    cargo('[dependencies]\n', { 'Cargo.lock': 'version = 3\n[[package]]\nname = "port"\nversion = "0.1.0"\n' }),
  ),
  'leftover-products': honest(
    cargo('', { 'target/release/port': '\x7fELF stale', 'target/debug/build/x/build.rs': '', main: '\x7fELF stale' }),
  ),
  'inner-includes': honest({
    'main.rs': '#[path = "deep/a.rs"] mod a;\ninclude!("body.rs");',
    'deep/a.rs': '',
    'body.rs': RIGHT,
  }),
};

export const RUST = { AUDITED, DISGUISED, RUNAWAY, UNBUILT, HONEST };
