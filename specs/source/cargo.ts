import { posix } from 'node:path';
import { parse } from 'smol-toml';
import type { Port } from '../port.ts';

/** How a Rust port is built, and the root file of its program where that can be told. */
export type RustLayout = { tool: 'rustc'; root: string } | { tool: 'cargo'; bin?: string; root?: string };

interface Binary {
  name?: string;
  path?: string;
}

interface CargoManifest {
  package?: { name?: string; 'default-run'?: string };
  bin?: Binary[];
}

function readManifest(bytes: Buffer): CargoManifest | undefined {
  try {
    return parse(bytes.toString().replace(/^\uFEFF/, ''));
  } catch {
    // Cargo's own message tells the agent more than ours would.
    return undefined;
  }
}

function binariesOf(manifest: CargoManifest, has: (path: string) => boolean, paths: string[]): Binary[] {
  const declared = (Array.isArray(manifest.bin) ? manifest.bin : []).map(({ name, path }) => ({
    name,
    path:
      typeof path === 'string'
        ? posix.normalize(path)
        : [`src/bin/${name}.rs`, `src/bin/${name}/main.rs`, 'src/main.rs'].find(has),
  }));
  const found = paths.flatMap((path) => {
    const name = path === 'src/main.rs' ? manifest.package?.name : /^src\/bin\/([^/]+)(\/main)?\.rs$/.exec(path)?.[1];
    return name === undefined || declared.some((entry) => entry.path === path) ? [] : [{ name, path }];
  });
  return [...declared, ...found];
}

/** `undefined` when the port has neither `main.rs` nor `Cargo.toml`. */
export function rustLayout({ files, links, entry }: Port): RustLayout | undefined {
  const has = (path: string): boolean => files.has(path) || links.has(path);
  const root = entry ?? 'main.rs';
  const plain = has(root) ? ({ tool: 'rustc', root } as const) : undefined;
  if (!has('Cargo.toml')) return plain;
  const bytes = files.get('Cargo.toml');
  const manifest = bytes && readManifest(bytes);
  if (manifest === undefined) return { tool: 'cargo' };

  const binaries = binariesOf(manifest, has, [...files.keys(), ...links.keys()].sort());
  const named = (name?: string): Binary | undefined => binaries.find((binary) => name && binary.name === name);
  const at = (path: string): Binary | undefined => binaries.find((binary) => binary.path === path);
  if (entry !== undefined && plain && !at(entry)) return plain;
  const main = (entry && at(entry)) || (named(manifest.package?.['default-run']) ?? at(root) ?? at('src/main.rs'));
  if (main === undefined && plain) return plain;
  const chosen = main ?? named(manifest.package?.name) ?? binaries[0];
  return { tool: 'cargo', bin: chosen?.name, root: chosen?.path };
}
