import type { ConstructKind } from '../../graph.ts';

export const EXTERN_BLOCK: ConstructKind = {
  rule: 'native-code',
  detail: 'declares foreign code in an `extern` block',
};
export const LINK_ATTRIBUTE: ConstructKind = { rule: 'native-code', detail: 'links a native library with `#[link]`' };
export const BUILD_SCRIPT: ConstructKind = { rule: 'package', detail: 'has a build script (`build.rs`)' };
export const PROC_MACRO: ConstructKind = { rule: 'package', detail: 'builds a procedural macro' };
export const CARGO_CONFIG: ConstructKind = { rule: 'package', detail: 'configures Cargo in `.cargo/config`' };
