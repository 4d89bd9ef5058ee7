import { COMPILED_PROGRAM } from '../compile.ts';
import type { Target } from '../target.ts';
import { buildRust } from './build.ts';
import { diagnoseBuild, stackFrame } from './diagnose.ts';
import { RUST_BUILD, RUST_JUDGE, RUST_WORKSPACE } from './images.ts';
import { rustLayout, upstreamEntry } from './layout.ts';

/** `std::hash` covers `core::hash` and `std::hash::Hasher`. */
function covers(entry: string, used: string): boolean {
  const canonical = (path: string): string => `${path}::`.replace(/^(core|alloc)::/, 'std::');
  return canonical(used).startsWith(canonical(entry));
}

export const rust: Target = {
  guide: {
    language: 'Rust',
    rules: [
      'The entry point is `main.rs`, built with `rustc --edition 2021 -O`; it may declare other modules of your port. ' +
        'Or give a `Cargo.toml`, built with `cargo build --release --offline`.',
      'Use only the standard library: no crate, `build.rs`, proc macro, `.cargo/config`, `process::Command`, ' +
        'foreign `extern` block or inline assembly.',
    ],
  },
  images: { workspace: RUST_WORKSPACE, judge: RUST_JUDGE, build: RUST_BUILD },

  entry: 'main.rs',
  entryFiles: ['main.rs', 'Cargo.toml'],
  hasEntry: (port) => rustLayout(port) !== undefined,
  sourceFile: /^(?!target\/).*\.rs$/s,
  inlineTests: /#\[cfg\(test\)\]mod\w+\{/,
  fillGraph: async (port, graph) => (await import('./source/graph.ts')).fillGraph(port, graph),

  bans: [
    { rule: 'process', names: ['std::process::Command'], reason: 'which starts processes' },
    {
      rule: 'network',
      names: ['TcpStream', 'TcpListener', 'UdpSocket'].map((name) => `std::net::${name}`),
      reason: 'which opens network sockets',
    },
    {
      rule: 'native-code',
      names: ['asm', 'global_asm', 'naked_asm'].map((name) => `std::arch::${name}`),
      reason: 'which is inline assembly',
    },
  ],
  isBuiltIn: (entry) => /^(std|core|alloc)(::|$)/.test(entry),
  covers,

  isCompiled: true,
  build: buildRust,
  program: () => ({ argv: [COMPILED_PROGRAM] }),

  outOfMemory: /^memory allocation of \d+ bytes failed$/m,
  stackOverflow: /has overflowed its stack/,
  diagnoseBuild,
  // A broken reference stops the build, so none is left to find at run time.
  diagnoseRun: () => undefined,
  stackFrame,

  harborScript: 'runner/targets/rust/harbor.sh',
  upstream: { entryOf: upstreamEntry, testFiles: null },
};
