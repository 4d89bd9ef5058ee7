import { posix } from 'node:path';
import { parse, TomlError } from 'smol-toml';
import { messageOf } from '../../../specs/errors.ts';
import type { Port } from '../../../specs/port.ts';
import { fileAt, textAt } from '../paths.ts';
import { listOf, stringOf, type Table, tableOf } from '../table.ts';

/** How a Rust port is built, and the root file of its program where that can be told. */
export type RustLayout = { tool: 'rustc'; root: string } | { tool: 'cargo'; bin?: string; root?: string };

interface Binary {
  name?: string;
  path?: string;
}

/** The tables of a `Cargo.toml`, or why it has none. */
export function parseManifest(text: string): { tables: Table } | { line?: number; message: string } {
  try {
    return { tables: parse(text, { integersAsBigInt: 'asNeeded' }) };
  } catch (error) {
    const line = error instanceof TomlError ? error.line : undefined;
    return { line, message: messageOf(error).split('\n')[0] ?? '' };
  }
}

function binariesOf(manifest: Table, has: (path: string) => boolean, paths: string[]): Binary[] {
  const declared = listOf(manifest.bin).map((entry) => {
    const [name, path] = [stringOf(tableOf(entry).name), stringOf(tableOf(entry).path)];
    const usual = [`src/bin/${name}.rs`, `src/bin/${name}/main.rs`, 'src/main.rs'];
    return { name, path: path === undefined ? usual.find(has) : posix.normalize(path) };
  });
  const { name: packageName, autobins } = tableOf(manifest.package);
  const found = (autobins === false ? [] : paths).flatMap((path) => {
    const name = path === 'src/main.rs' ? stringOf(packageName) : /^src\/bin\/([^/]+)(\/main)?\.rs$/.exec(path)?.[1];
    const isNew = name !== undefined && !declared.some((entry) => entry.path === path || entry.name === name);
    return isNew ? [{ name, path }] : [];
  });
  return [...declared, ...found];
}

/** `undefined` when the port has neither `main.rs` nor `Cargo.toml`. */
export function rustLayout(port: Port): RustLayout | undefined {
  const { files, links, entry } = port;
  const has = (path: string): boolean => links.has(path) || fileAt(port, path) !== undefined;
  const root = entry ?? 'main.rs';
  const plain = has(root) ? ({ tool: 'rustc', root } as const) : undefined;
  if (!has('Cargo.toml')) return plain;
  const text = textAt(port, 'Cargo.toml');
  const parsed = text === undefined ? undefined : parseManifest(text);
  // Cargo's own message tells the agent more than ours would.
  if (parsed === undefined || !('tables' in parsed)) return { tool: 'cargo' };
  const { name: packageName, 'default-run': defaultRun } = tableOf(parsed.tables.package);

  const binaries = binariesOf(
    parsed.tables,
    has,
    [...new Set(['src/main.rs', ...files.keys(), ...links.keys()])].filter(has).sort(),
  );
  const named = (name: unknown): Binary | undefined => binaries.find((binary) => name && binary.name === name);
  const at = (path: string): Binary | undefined => binaries.find((binary) => binary.path === path);
  if (entry !== undefined && plain && !at(entry)) return plain;
  const main = (entry && at(entry)) || (named(defaultRun) ?? at(root) ?? at('src/main.rs'));
  if (main === undefined && plain) return plain;
  const chosen = main ?? named(packageName) ?? binaries[0];
  return { tool: 'cargo', bin: chosen?.name, root: chosen?.path };
}

/** Upstream runs the binary that is named after the task, so this is the source of that binary. */
export function upstreamEntry({ files }: Port, name: string): string | undefined {
  const manifest = parseManifest(files.get('Cargo.toml')?.toString() ?? '');
  const binaries = 'tables' in manifest ? listOf(manifest.tables.bin).map(tableOf) : [];
  const declared = stringOf(binaries.find((binary) => binary.name === name)?.path);
  const choices = [posix.normalize(declared ?? '.'), `${name}.rs`, `src/bin/${name}.rs`];
  return choices.find((path) => files.has(path));
}
