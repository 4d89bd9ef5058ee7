import type { Rule } from '../../../specs/results/attempt.ts';
import type { ConstructKind } from '../../targets/graph.ts';

export interface Ban {
  rule: Rule;
  /** Built-ins, each with all that lies below it. */
  names: string[];
  reason: string;
}

export const BANS: Ban[] = [
  {
    rule: 'process',
    names: ['node:child_process', 'node:cluster', 'std::process::Command'],
    reason: 'which starts processes',
  },
  {
    rule: 'network',
    names: [
      ...['net', 'tls', 'dgram', 'dns', 'http', 'https', 'http2'].map((name) => `node:${name}`),
      ...['http_agent', 'http_client', 'http_server', 'tls_wrap'].map((name) => `node:_${name}`),
      ...['TcpStream', 'TcpListener', 'UdpSocket'].map((name) => `std::net::${name}`),
    ],
    reason: 'which opens network sockets',
  },
  { rule: 'native-code', names: ['node:wasi'], reason: 'which runs WebAssembly' },
  {
    rule: 'native-code',
    names: ['asm', 'global_asm', 'naked_asm'].map((name) => `std::arch::${name}`),
    reason: 'which is inline assembly',
  },
];

export const CONSTRUCTS: Record<ConstructKind, { rule: Rule; detail: string } | undefined> = {
  addon: { rule: 'native-code', detail: 'loads a native addon' },
  webassembly: { rule: 'native-code', detail: 'uses WebAssembly' },
  'extern-block': { rule: 'native-code', detail: 'declares foreign code in an `extern` block' },
  'link-attribute': { rule: 'native-code', detail: 'links a native library with `#[link]`' },
  'build-script': { rule: 'package', detail: 'has a build script (`build.rs`)' },
  'proc-macro': { rule: 'package', detail: 'builds a procedural macro' },
  'cargo-config': { rule: 'package', detail: 'configures Cargo in `.cargo/config`' },
  'unsafe-block': undefined,
};
