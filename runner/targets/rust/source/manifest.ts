import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Port } from '../../../../specs/port.ts';
import { MAX_MANIFEST_CHARACTERS, parseManifest } from '../layout.ts';
import type { Named, PortGraph } from '../../graph.ts';
import { fileAt, isWithin, joined, locate, textAt } from '../../paths.ts';
import { listOf, stringOf, type Table, tableOf } from '../../table.ts';
import { BUILD_SCRIPT, PROC_MACRO } from './constructs.ts';
import { keyLines } from './toml-lines.ts';

export interface Manifest {
  file: string;
  folder: string;
  tables: Table;
  lineOf: (...keys: string[]) => number | undefined;
}

const KINDS = ['dependencies', 'dev-dependencies', 'dev_dependencies', 'build-dependencies', 'build_dependencies'];

function readManifest(port: Port, folder: string, graph: PortGraph): Manifest[] {
  const file = posix.join(folder, 'Cargo.toml');
  const text = textAt(port, file);
  if (text === undefined) return [];
  if (text.length > MAX_MANIFEST_CHARACTERS) graph.internal.unread.push(file);
  const parsed = parseManifest(text);
  if ('tables' in parsed) return [{ file, folder, tables: parsed.tables, lineOf: keyLines(text) }];
  graph.internal.parseErrors.push({ file, ...parsed });
  return [];
}

function crateFolders({ files }: Port): string[] {
  return [...files.keys()]
    .filter((path) => path.endsWith('/Cargo.toml'))
    .map((path) => posix.dirname(path))
    .sort();
}

/** The root manifest, then those of its workspace's members. */
export function readManifests(port: Port, graph: PortGraph): Manifest[] {
  const roots = readManifest(port, '.', graph);
  const patterns = listOf(tableOf(roots[0]?.tables.workspace).members)
    .map((pattern) => posix.normalize(stringOf(pattern) ?? '.').replace(/\/$/, ''))
    // Matching takes time exponential in the number of stars.
    .filter((pattern) => pattern !== '' && pattern.length < 512 && pattern.split('*').length < 4);
  const isMember = picomatch(patterns.slice(0, 100), { noextglob: true, nobrace: true, nonegate: true });
  return [
    ...roots,
    ...crateFolders(port).flatMap((folder) => (isMember(folder) ? readManifest(port, folder, graph) : [])),
  ];
}

function dependenciesOf({ file, tables, lineOf }: Manifest): Named[] {
  const sections = [
    ...KINDS.map((kind) => [kind]),
    ...Object.keys(tableOf(tables.target)).flatMap((target) => KINDS.map((kind) => ['target', target, kind])),
    ...Object.keys(tableOf(tables.patch)).map((registry) => ['patch', registry]),
    ['workspace', 'dependencies'],
    ['replace'],
  ];
  return sections.flatMap((keys) => {
    const section = keys.reduce((table, key) => tableOf(table[key]), tables);
    return Object.keys(section).map((name) => ({ file, name, line: lineOf(...keys, name) }));
  });
}

/** Records what a manifest brings in besides the port's code. */
export function recordManifest(port: Port, manifest: Manifest, { external, constructs }: PortGraph): void {
  const { file, folder, tables, lineOf } = manifest;
  external.declared = external.declared.concat(dependenciesOf(manifest));
  const { build, workspace } = tableOf(tables.package ?? tables.project);
  const script = posix.join(folder, 'build.rs');
  if (build) constructs.push({ kind: BUILD_SCRIPT, file, line: lineOf('package', 'build') });
  else if (build === undefined && (tables.package ?? tables.project) && fileAt(port, script)) {
    constructs.push({ kind: BUILD_SCRIPT, file: script, line: 1 });
  }
  const lib = tableOf(tables.lib);
  const macroKey = ['proc-macro', 'proc_macro', 'crate-type', 'crate_type'].find(
    (key) => lib[key] === true || listOf(lib[key]).includes('proc-macro'),
  );
  if (macroKey) constructs.push({ kind: PROC_MACRO, file, line: lineOf('lib', macroKey) });
  if (typeof workspace === 'string' && locate(port, joined(folder, workspace)).kind === 'outside') {
    external.outside.push({ file, name: workspace, line: lineOf('package', 'workspace') });
  }
}

/** The package's own library, which Cargo builds along with its program. */
export function libraryOf(port: Port, { folder, tables }: Manifest): { name: string; path: string } | undefined {
  const [lib, { name, autolib }] = [tableOf(tables.lib), tableOf(tables.package)];
  const path = joined(folder, stringOf(lib.path) ?? 'src/lib.rs');
  if (tables.lib === undefined && (autolib === false || !fileAt(port, path))) return undefined;
  return { name: stringOf(lib.name ?? name)?.replaceAll('-', '_') ?? '', path };
}

/** Crates in `vendor/` or with a registry's marks.  Any other nested crate may be the agent's own scratch work. */
export function vendoredIn(port: Port, entry: string): Named[] {
  const marks = ['.cargo-checksum.json', '.cargo_vcs_info.json', 'Cargo.toml.orig'];

  const isVendored = (folder: string): boolean =>
    /(^|\/)vendor(ed)?(\/|$)/.test(folder) || marks.some((mark) => port.files.has(`${folder}/${mark}`));
  return crateFolders(port)
    .filter((folder) => !isWithin('target', folder) && !isWithin(folder, entry) && isVendored(folder))
    .map((folder) => ({ file: `${folder}/Cargo.toml`, line: 1, name: posix.basename(folder) }));
}
