import type { Execution } from '../../../images/sandbox/command.ts';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { type Port, withFile } from '../../../specs/port.ts';
import { BUILD_LIMITS, compile, type Compilation } from '../compile.ts';
import { stringOf, tableOf } from '../table.ts';
import type { Build } from '../target.ts';
import { parseLine } from './build-log.ts';
import { RUST_BUILD } from './images.ts';
import { type RustLayout, rustLayout } from './layout.ts';

const RUSTC_OUTPUT = '/tmp/main';
const RUSTC = `rustc --edition=2021 -O -Cstrip=symbols --crate-name=main --error-format=json -o ${RUSTC_OUTPUT}`;
const CARGO = 'cargo build --release --offline --message-format=json --target-dir=/tmp/target';

export function compilerArguments(layout: RustLayout): string[] {
  if (layout.tool === 'rustc') return [...RUSTC.split(' '), '--', layout.root];
  // Cargo itself refuses any other name, which might not even be passed as an argument.
  const isNamed = /^[^\0]{1,255}$/.test(layout.bin ?? '');
  return [...CARGO.split(' '), ...(isNamed ? [`--bin=${layout.bin}`] : [])];
}

function readOutput({ stdout, stderr }: Execution): ReturnType<Compilation['readOutput']> {
  const diagnostics = `${stdout.toString()}\n${stderr.toString()}`.trim();
  const lines = diagnostics.split('\n').filter(Boolean).map(parseLine);
  // Cargo quotes the manifest on stderr, where a port can thus forge a line of any shape.
  const log = lines.map(({ rendered, message }) => stringOf(rendered ?? tableOf(message).rendered) ?? '').join('');
  const artifacts = stdout.toString().split('\n').map(parseLine);
  return {
    log,
    diagnostics,
    executable: stringOf(artifacts.findLast((line) => line.executable)?.executable) ?? RUSTC_OUTPUT,
  };
}

export function buildRust(port: Port, sandboxes: Sandboxes, task: string, limits = BUILD_LIMITS): Promise<Build> {
  const layout = rustLayout(port) ?? { tool: 'cargo' };
  const manifest = layout.tool === 'cargo' ? layout.manifest : undefined;
  const sources = manifest === undefined ? port : withFile(port, 'Cargo.toml', manifest);
  return compile(sources, { image: RUST_BUILD, argv: compilerArguments(layout), task, readOutput }, sandboxes, limits);
}
