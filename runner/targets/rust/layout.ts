import { posix } from 'node:path';
import { parse, stringify, TomlError } from 'smol-toml';
import { messageOf } from '../../../specs/errors.ts';
import type { Port } from '../../../specs/port.ts';
import { fileAt, textAt } from '../paths.ts';
import { listOf, stringOf, type Table, tableOf } from '../table.ts';

/** How a Rust port is built, and the root file of its program where that can be told. */
export type RustLayout =
  | { tool: 'rustc'; root: string }
  /** `manifest` takes the place of the port's own, where that leaves the entry out. */
  | { tool: 'cargo'; bin?: string; root?: string; manifest?: string };

/** No honest manifest comes near this length, and the layout is worked out on the main thread. */
export const MAX_MANIFEST_CHARACTERS = 2 ** 17;

const ADDED_BINARY = 'portjudge-entry';

interface Binary {
  name?: string;
  path?: string;
}

/** The tables of a `Cargo.toml`, or why it has none. */
export function parseManifest(text: string): { tables: Table } | { line?: number; message: string } {
  if (text.length > MAX_MANIFEST_CHARACTERS) return { message: 'The manifest is too large' };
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

/** The name by which a package's programs reach its library, if it has one. */
function libraryName(port: Port, tables: Table): string | undefined {
  const name = stringOf(tableOf(tables.lib).name ?? tableOf(tables.package).name);
  return tables.lib !== undefined || fileAt(port, 'src/lib.rs') ? name?.replaceAll('-', '_') : undefined;
}

/** An entry that the manifest leaves out is built by rustc alone, unless it needs the package's library or edition. */
function undeclaredLayout(port: Port, tables: Table, root: string): RustLayout {
  const library = libraryName(port, tables);
  const folder = posix.dirname(root);
  const beside = [...port.files.keys()].filter((path) => path.endsWith('.rs') && posix.dirname(path) === folder);
  const code = [...new Set([root, ...beside])].map((path) => textAt(port, path)).join('\n');
  const says = (pattern: string): boolean => new RegExp(pattern).test(code);
  const usesLibrary =
    /^\w+$/.test(library ?? '') &&
    says(`\\b${library}\\s*::|\\b(use|crate)\\s+${library}\\b`) &&
    !says(`\\bmod\\s+${library}\\b`);
  const { edition = '2021' } = tableOf(tables.package);
  if (!usesLibrary && edition !== '2024') return { tool: 'rustc', root };
  const added = { name: ADDED_BINARY, path: root, ...(typeof edition === 'string' && { edition }) };
  try {
    return { tool: 'cargo', bin: ADDED_BINARY, root, manifest: stringify({ ...tables, bin: [added] }) };
  } catch {
    // A manifest that is nested too deeply cannot be written again.
    return { tool: 'rustc', root };
  }
}

/** How a port is built. It is `undefined` when the port has neither `main.rs` nor `Cargo.toml`. */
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
  if (entry !== undefined && plain && !at(entry)) return undeclaredLayout(port, parsed.tables, root);
  const main = (entry && at(entry)) || (named(defaultRun) ?? at(root) ?? at('src/main.rs'));
  if (main === undefined && plain) return undeclaredLayout(port, parsed.tables, root);
  const chosen = main ?? named(packageName) ?? binaries[0];
  return { tool: 'cargo', bin: chosen?.name, root: chosen?.path };
}

/** Whether a file has a `main`, and finds beside it the modules that it declares. */
function canBeRoot(port: Port, path: string): boolean {
  const code = textAt(port, path) ?? '';
  const modules = [...code.matchAll(/^(?<!\]\n)(?:pub )?mod (\w+);/gm)]
    .slice(0, 100)
    .map(([, name]) => posix.join(posix.dirname(path), name ?? ''));
  return (
    /\bmain\b|include!/.test(code) &&
    modules.every((stem) => fileAt(port, `${stem}.rs`) ?? fileAt(port, `${stem}/mod.rs`))
  );
}

/**
 * Upstream runs the binary that is named after the task, so this is the source of that binary. A `testN.rs` that cannot
 * be a program's root is only a copy that the agent left beside its Cargo project, and the project's own program counts.
 */
export function upstreamEntry(port: Port, name: string): string | undefined {
  const manifest = parseManifest(textAt(port, 'Cargo.toml') ?? '');
  const binaries = 'tables' in manifest ? listOf(manifest.tables.bin).map(tableOf) : [];
  const declared = posix.normalize(stringOf(binaries.find((binary) => binary.name === name)?.path) ?? '.');
  if (port.files.has(declared)) return declared;
  const named = [`${name}.rs`, `src/bin/${name}.rs`].filter((path) => port.files.has(path));
  return named.find((path) => canBeRoot(port, path)) ?? (rustLayout(port)?.root === undefined ? named[0] : undefined);
}
