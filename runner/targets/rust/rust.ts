import { RUST_BUILD, RUST_JUDGE, RUST_WORKSPACE } from '../images.ts';
import { rustLayout } from './layout.ts';
import { buildRust, RUST_BINARY } from './build.ts';
import { JUDGE_FOLDER, type Target } from '../target.ts';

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
  isCompiled: true,
  entryNames: 'main.rs or Cargo.toml',
  hasEntry: (port) => rustLayout(port) !== undefined,
  build: buildRust,
  program: () => ({ argv: [`${JUDGE_FOLDER}/${RUST_BINARY}`] }),
  outOfMemory: /^memory allocation of \d+ bytes failed$/m,
};
