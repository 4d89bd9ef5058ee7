import { posix } from 'node:path';
import type { Port } from '../../../../specs/port.ts';
import { PORT_ROOT, type Use } from '../../graph.ts';
import { fileAt, locate, type Location } from '../../paths.ts';
import { stringOf } from '../../table.ts';
import { isBuiltin } from '../builtins.ts';
import type { Load } from './facts.ts';
import type { Manifests } from './packages.ts';
import { pathOf, urlOf } from './values.ts';

export type Resolution = Location | { kind: 'external'; origin: Use['origin']; name: string } | { kind: 'data' };

const MAX_PATH = 4096;
const REQUIRE_ENDINGS = ['', '.js', '.json', '.node', '/index.js', '/index.json', '/index.node'];

function required(port: Port, manifests: Manifests, path: string): Location {
  const location = locate(port, path);
  if (location.kind !== 'absent') return location;
  const main = stringOf(manifests.in(location.path)?.fields?.main);
  const stems = main === undefined ? [path] : [posix.resolve(path, main), path];
  const options = stems.flatMap((stem) => REQUIRE_ENDINGS.map((ending) => locate(port, stem + ending)));
  return options.find(({ kind }) => kind === 'file') ?? location;
}

function bare(port: Port, manifests: Manifests, file: string, load: Load): Resolution {
  const { specifier, by } = load;
  const manifest = manifests.governing(file);
  const name = /^(@[^/]*\/)?[^/]*/.exec(specifier)?.[0] ?? specifier;
  if (manifest && (specifier.startsWith('#') || name === manifest.fields?.name)) {
    const target = manifest.subpaths?.find(
      specifier.startsWith('#') ? specifier : `.${specifier.slice(name.length)}`,
      by,
    );
    const base = `${PORT_ROOT}/${manifest.file}`;
    if (target !== undefined && !load.isMapped) {
      return resolve(port, manifests, file, { ...load, specifier: target, base, isMapped: true });
    }
    if (specifier.startsWith('#')) return { kind: 'absent', path: specifier };
  }
  // A file of the port that is named without its `./` is a slip, and is not held against it as a package.
  const isOwn = [posix.dirname(file), '.'].some((folder) =>
    ['', '.mjs', '.js', '.cjs'].some((extension) => fileAt(port, `${folder}/${specifier}${extension}`) !== undefined),
  );
  if (isOwn || name === '' || specifier.startsWith('#')) return { kind: 'absent', path: specifier };
  return {
    kind: 'external',
    origin: isBuiltin(name) ? 'unknown' : 'package',
    name: isBuiltin(name) ? specifier : name,
  };
}

/** What a load in `file` refers to, by Node's rules. */
export function resolve(port: Port, manifests: Manifests, file: string, load: Load): Resolution {
  const { specifier, by, base = `${PORT_ROOT}/${file}` } = load;
  if (specifier.startsWith('data:')) return { kind: 'data' };
  if (specifier.length > MAX_PATH) return { kind: 'absent', path: '' };
  if (by === 'path') return locate(port, specifier);
  if (isBuiltin(specifier))
    return { kind: 'external', origin: 'builtin', name: specifier.replace(/^(node:)?/, 'node:') };
  if (/^(\.{1,2}(\/|$)|\/|file:)/.test(specifier)) {
    if (by === 'require')
      return required(port, manifests, posix.resolve(PORT_ROOT, base.replace(/[^/]*$/, ''), specifier));
    const from = urlOf(base);
    return URL.canParse(specifier, from)
      ? locate(port, pathOf(new URL(specifier, from).href))
      : { kind: 'absent', path: specifier };
  }

  if (specifier.startsWith('node:')) return { kind: 'external', origin: 'unknown', name: specifier };
  if (/^https?:/i.test(specifier)) return { kind: 'external', origin: 'url', name: specifier };
  return bare(port, manifests, file, load);
}
