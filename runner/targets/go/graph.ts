import { posix } from 'node:path';
import type { Port } from '../../../specs/port.ts';
import type { ConstructKind, Place, PortGraph } from '../graph.ts';
import { lineFinder } from '../lines.ts';
import { fileAt, locate, textAt } from '../paths.ts';
import { factsOf, type Import } from './facts.ts';
import { isStandard, readModule } from './module.ts';

const CGO: ConstructKind = { rule: 'native-code', detail: 'calls C through cgo' };
const LINKNAME: ConstructKind = { rule: 'native-code', detail: 'reaches into another package with `//go:linkname`' };
const ASSEMBLY: ConstructKind = { rule: 'native-code', detail: 'holds assembly or an object file' };

/** Go leaves these files out of a build on Linux because of their names alone. */
const NOT_BUILT = /^[_.]|_test\.go$|^[^.]+_(windows|darwin)(_amd64|_arm64)?\.\w+$/;

/** The names of the files and links in each folder. */
function listingsOf({ files, links }: Port): Map<string, string[]> {
  const listings = new Map<string, string[]>();
  for (const path of [...files.keys(), ...links.keys()].sort()) {
    const { dir, base } = posix.parse(path);
    const names = listings.get(dir || '.') ?? [];
    if (!NOT_BUILT.test(base)) names.push(base);
    listings.set(dir || '.', names);
  }
  return listings;
}

/** A package is a folder. The program is the one in the port's root, with every package of the port that it imports. */
export function fillGraph(port: Port, graph: PortGraph): void {
  const { external, internal, constructs } = graph;
  const [module, listings] = [readModule(port), listingsOf(port)];
  const sources = [...graph.sources.keys()];
  const packages = new Set(['.']);
  const goFileIn = (folder: string): string | undefined => listings.get(folder)?.find((name) => name.endsWith('.go'));

  function follow({ path, offset, members }: Import, at: (offset: number) => Place): void {
    const isUnderModule = `${path}/`.startsWith(`${module.name}/`);
    const location = isUnderModule ? locate(port, `.${path.slice(module.name.length)}`) : undefined;
    const first = location?.kind === 'absent' ? goFileIn(location.path) : undefined;
    const place = at(offset);
    if (path === 'C') constructs.push({ kind: CGO, ...place });
    else if (location?.kind === 'outside') external.outside.push({ name: path, ...place });
    else if (location && first !== undefined) {
      packages.add(location.path);
      internal.edges.push({ kind: 'imports', to: posix.join(location.path, first), ...place });
    } else if (isStandard(path)) {
      external.used.push({ origin: 'builtin', name: path, ...place });
      // A member is named `os.StartProcess`, so that a ban can take in a part of a package.
      for (const [member, used] of members)
        external.used.push({ origin: 'builtin', name: `${path}.${member}`, ...at(used) });
      if (path === 'unsafe') graph.unsafeBlocks += 1;
    } else if (isUnderModule || path.startsWith('.') || goFileIn(posix.basename(path)) !== undefined) {
      // A folder of the port's own under a wrong module name is a slip, and no package from elsewhere.
      internal.unresolved.push({ kind: 'file', name: path, ...place, candidates: sources });
    } else external.used.push({ origin: /^[^/]+\./.test(path) ? 'package' : 'unknown', name: path, ...place });
  }

  function read(file: string): void {
    const text = textAt(port, file) ?? '';
    const { isExcluded, imports, declared, linknames } = factsOf(text);
    if (isExcluded) return;
    const lineOf = lineFinder(text);
    const at = (offset: number): Place => ({ file, line: lineOf(offset) });
    internal.modules.set(file, declared);
    for (const offset of linknames) constructs.push({ kind: LINKNAME, ...at(offset) });
    for (const found of imports) follow(found, at);
  }

  // The set grows while it is read.
  for (const folder of packages) {
    for (const path of (listings.get(folder) ?? []).map((name) => posix.join(folder, name))) {
      const file = fileAt(port, path);
      if (/\.(s|S|sx|syso)$/.test(path)) constructs.push({ kind: ASSEMBLY, file: path });
      else if (!path.endsWith('.go')) continue;
      else if (file === undefined && locate(port, path).kind === 'outside')
        external.outside.push({ file: path, name: port.links.get(path) ?? path });
      else if (file !== undefined && !internal.modules.has(file)) read(file);
    }
  }
  external.declared = module.required;
  const vendored = [...listings.keys()].filter((folder) => folder.startsWith('vendor/') && goFileIn(folder));
  external.vendored = vendored.map((folder) => ({ file: folder, name: folder.slice('vendor/'.length) }));
  if (port.links.has('vendor')) external.vendored.push({ file: 'vendor', name: 'vendor' });
}
