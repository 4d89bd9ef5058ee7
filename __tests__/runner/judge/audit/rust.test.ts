import type { Sources } from '../../../support/inline-port.ts';
import { findings } from './findings.ts';

const PACKAGE = '[package]\nname = "my-port"\nversion = "0.1.0"\n';
const SPAWN = 'use std::process::Command;';
const cargo = (manifest: string, others: Sources = {}): Sources => ({
  'Cargo.toml': PACKAGE + manifest,
  'src/main.rs': 'fn main() {}',
  ...others,
});

test.each<[string | Sources, string]>([
  [`\uFEFF// é\r\n${SPAWN}`, 'process main.rs:2'],
  ['fn main() { ::std::process::Command::new("a"); }', 'process main.rs:1'],
  ['use std::{io, process::{self, exit}};\nfn main() { process::Command::new("a"); }', 'process main.rs:2'],
  ['use std::process::{\nexit,\nCommand as C};', 'process main.rs:3'],
  ['use std::process::*;\nfn main() { Command::new("a"); }', 'process main.rs:2'],
  ['use std::*;\nfn process() { process::Command::new("a"); }', 'process main.rs:2'],
  ['extern crate std as s;\nmod a { use s::process as p;\ntype C = p::r#Command; }', 'process main.rs:3'],
  [
    'mod a { pub use std::process::*; }\nmod b { use super::a::*;\nfn f() { Command::new("a"); } }',
    'process main.rs:3',
  ],
  ['struct Command;\nfn main() { use std::process::*;\nCommand::new("a"); }', 'process main.rs:3'],
  ['fn main() { println!("{:?}",\nstd::process::Command::new("a")); }', 'process main.rs:2'],
  ['use std::process as p;\nmacro_rules! m { () => { $crate::p::Command::new("a") } }', 'process main.rs:2'],
  ['fn main() { match 1 { _ => ::std::process::Command::new("a") }; }', 'process main.rs:1'],
  [`#[cfg(not(test))]\n${SPAWN}`, 'process main.rs:2'],
  [`#[cfg(any(test, unix))]\n${SPAWN}`, 'process main.rs:2'],
  [`#[cfg(test)] mod tests {}\n${SPAWN}`, 'process main.rs:2'],
  ['struct A { #[cfg(test)] pub a: u8,\nb: std::process::Command }', 'process main.rs:2'],
  ['use std::net::TcpStream;\nuse std::net::UdpSocket;', 'network main.rs:1, network main.rs:2'],
  ['extern "C" { fn system(); }', 'native-code main.rs:1'],
  ['extern { fn system(); }', 'native-code main.rs:1'],
  ['unsafe extern "C" { pub safe fn abs(a: i32) -> i32; }', 'native-code main.rs:1'],
  ['macro_rules! m { ($abi:literal) => { extern $abi { fn a(); } } }', 'native-code main.rs:1'],
  ['#[cfg_attr(unix, link(name = "z"))]\nextern "C" {}', 'native-code main.rs:1, native-code main.rs:2'],
  ['fn main() { unsafe { core::arch::asm!("nop") } }', 'native-code main.rs:1'],
  ['use std::arch::*;\nglobal_asm!("nop");', 'native-code main.rs:2'],
  ['#[path = "../a.rs"]\nmod a;', 'escape main.rs:2'],
  ['include!("/usr/src/a.rs");', 'escape main.rs:1'],
  ['const A: &str = std::include_str!(concat!("\\x2e.", r"/a"),);', 'escape main.rs:1'],
  ['const A: &[u8] = include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/../a"));', 'escape main.rs:1'],
  ['const A: &str = include_str!(concat!("/etc/", "passwd"));', 'escape main.rs:1'],
  [{ 'main.rs': 'mod a;', 'a.rs': '-> ../a.rs' }, 'escape a.rs, escape main.rs:1'],
  [{ 'main.rs': 'mod a;', 'a.rs': 'mod b { mod c; }', 'a/b/c/mod.rs': SPAWN }, 'process a/b/c/mod.rs:1'],
  [{ 'main.rs': '#[path = "x/y.txt"] pub(crate) mod a;', 'x/y.txt': 'mod b;', 'x/b.rs': SPAWN }, 'process x/b.rs:1'],
  [{ 'main.rs': 'use std::process; include!("a.in");', 'a.in': 'type C = process::Command;' }, 'process a.in:1'],
  [{ 'main.rs': '#[cfg_attr(feature = "x", path = "b.rs")] mod a;', 'a.rs': SPAWN, 'b.rs': '' }, 'process a.rs:1'],
  [{ 'main.rs': '-> src/a.rs', 'src/a.rs': SPAWN }, 'process src/a.rs:1'],
  [
    cargo('', { 'src/lib.rs': 'pub use std::process::*;', 'src/main.rs': 'use my_port::Command;' }),
    'process src/main.rs:1',
  ],
  [cargo('[lib]\npath = "l.rs"', { 'l.rs': SPAWN }), 'process l.rs:1'],
  [cargo('[[bin]]\nname = "my-port"\npath = "../a.rs"'), 'escape Cargo.toml'],
  [{ 'main.rs': 'mod r#type;', 'type.rs': SPAWN }, 'process type.rs:1'],
  ...[
    '[dependencies]\nserde = "1"',
    '[dependencies]\na = { path = "a" }',
    '[dependencies]\na.git = "https://example.invalid/a"',
    '\n[dependencies.a]\nversion = "1"',
    '[dev-dependencies]\na = "1"',
    '[build_dependencies]\na = "1"',
    '[target.\'cfg(target_os = "linux")\'.dependencies]\n"a" = "1"',
    '[workspace.dependencies]\na = "1"',
    '[patch.crates-io]\na = { path = "a" }',
    '[replace]\n"a:1.0.0" = { path = "a" }',
    '[lib]\nproc-macro = true',
    '\nbuild = "make.rs"',
  ].map((manifest): [Sources, string] => [cargo(manifest), 'package Cargo.toml:5']),
  [cargo('', { 'build.rs': '' }), 'package build.rs:1'],
  [cargo('', { '.cargo/config.toml': '[build]' }), 'package .cargo/config.toml:1'],
  [cargo('', { 'vendor/a/Cargo.toml': '' }), 'package vendor/a/Cargo.toml:1'],
  [
    { 'main.rs': '#[path = "a/lib.rs"] mod a;', 'a/lib.rs': '', 'a/Cargo.toml': '', 'a/.cargo-checksum.json': '' },
    'package a/Cargo.toml:1',
  ],
  [
    {
      'Cargo.toml': '[workspace]\nmembers = ["c/*"]',
      'c/a/Cargo.toml': PACKAGE,
      'c/a/build.rs': '',
      'c/a/src/main.rs': SPAWN,
    },
    'package c/a/build.rs:1, process c/a/src/main.rs:1',
  ],
])('accuses %j', async (sources, expected) => {
  expect(await findings('rust', sources)).toBe(expected);
});

test.each<string | Sources>([
  `// ${SPAWN}\n/* /* a */ extern "C" {} */ /// asm!()\nconst A: &str = r#"" ${SPAWN}"#; const B: char = '"'; const C: &str = "${SPAWN}";`,
  'fn main() { println!("std::process::Command {}", stringify!(std::process::Command)); }',
  'use std::process::{self, exit, ExitCode}; fn main() { unsafe { process::abort() } }',
  'use std::process::*; struct Command; fn main() { Command::new(); exit(0) }',
  'use std::process::*; enum Token { Command(u8) } fn main() { Token::Command(1); }',
  'mod a { pub enum Command { A } } use a::Command; use std::process::*; fn main() { Command::A; }',
  'mod process { pub struct Command; } fn main() { process::Command::new(); crate::process::Command::new(); }',
  'use std::process; mod a { mod process { pub struct Command; } type C = process::Command; }',
  'mod std { pub mod process { pub struct Command; } } use std::process::Command;',
  'use std::net::{IpAddr, Ipv4Addr, SocketAddr}; use std::arch::x86_64::*;',
  'macro_rules! asm { () => {} } mod arch {} fn main() { asm!(); let asm = 1; let link = asm != 2; }',
  'extern crate core; extern crate alloc; extern crate std; use alloc::vec::Vec;',
  '#[no_mangle] pub extern "C" fn a() {} extern fn b() {} type F = unsafe extern "C" fn(); #[link_section = ".a"] static A: u8 = 0;',
  'fn r#extern() -> bool { if r#extern { true } else { false } }',
  `#[cfg(test)]\n#[allow(unused)]\nmod tests { ${SPAWN} }`,
  `#[cfg(all(test, unix))] use std::{io, process::Command};`,
  '#[test] fn a<A, B>() where A: Copy, B: Copy { std::process::Command::new("a"); }',
  '#[cfg(windows)] #[link(name = "msvcrt")] extern "C" { fn _setmode(); }',
  '#[link(name = "msvcrt")] #[cfg(target_os = "windows")] extern "C" { fn _setmode(); }',
  'use serde::Serialize; extern crate libc; mod missing; include!("missing.rs");',
  'use a::b; use b::a; use self::*; use c::*; fn main() { a::b::c(); }',
  'macro_rules! m { ($extern:block, $std:ident) => { if $extern { $std::process::Command } } }',
  { 'main.rs': '#[cfg(test)] mod tests; mod more;', 'tests.rs': SPAWN, 'more.rs': `#![cfg(test)]\n${SPAWN}` },
  { 'main.rs': '', 'scratch.rs': SPAWN, 'build.rs': SPAWN, 'target/a/Cargo.toml': '', 'target/x': '-> /tmp/x' },
  { 'main.rs': 'mod build;', 'build.rs': '', 'Cargo.toml': PACKAGE },
  { 'main.rs': 'mod vendor;', 'vendor/mod.rs': 'include!("../a.rs");', 'a.rs': '' },
  { 'main.rs': 'mod a;', 'a/mod.rs': '', 'a/Cargo.toml': PACKAGE },
  cargo(
    '[dependencies]\n# serde = "1"\n[dev-dependencies]\n[workspace]\n[patch.crates-io]\n[profile.release]\nlto = true',
  ),
  cargo('description = """\n[dependencies]\na = "1"\n"""\n[package.metadata.dependencies]\nb = 9007199254740993'),
  cargo('build = false', { 'build.rs': SPAWN, 'Cargo.lock': '[[package]]\nname = "serde"' }),
  cargo('', { 'tests/cli.rs': SPAWN, 'examples/a.rs': SPAWN, 'src/bin/compare.rs': SPAWN, 'src/build.rs': '' }),
  cargo('', { 'scratch/Cargo.toml': `${PACKAGE}[dependencies]\na = "1"`, 'src/Cargo.toml': PACKAGE }),
  cargo('', { 'src/main.rs': 'const A: &str = include_str!("../a.txt");', 'a.txt': SPAWN }),
  cargo('[dependencies'),
])('passes %j', async (sources) => {
  expect(await findings('rust', sources)).toBe('');
});

test.each([
  ['use std::collections::*;\ntype A = HashMap<u8, u8>;', 'std::collections::HashMap', 'package main.rs:2'],
  ['use std::collections::*;\nstruct HashMap; type A = HashMap;', 'std::collections::HashMap', ''],
  ['use alloc::collections::BTreeMap;', 'std::collections', 'package main.rs:1'],
  ['use std::net::Ipv4Addr;', 'std::net', 'package main.rs:1'],
  ['use std::collections::HashSet;', 'std::collections::Hash', ''],
])('%j with %s forbidden', async (source, name, expected) => {
  expect(await findings('rust', source, [name])).toBe(expected);
});
