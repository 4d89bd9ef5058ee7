import { createHash } from 'node:crypto';
import { createReadStream, readFileSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { execa } from 'execa';
import { InputError } from '../../specs/errors.ts';
import type { Engine } from '../engine/connect.ts';
import type { Cache } from '../host/cache.ts';
import { NODE_PATH } from '../recipes/recipe.ts';
import { importImage } from './registry.ts';
import { isLikeHost, type LocalRoot } from './roots.ts';
import { tarballOf } from './tarball.ts';

export interface HostNode extends LocalRoot {
  version: string;
}

async function hashFile(file: string): Promise<Buffer> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest();
}

/** The version of a build that can run in an image. A distribution's build needs libraries that the image lacks. */
async function portableVersion(file: string): Promise<Buffer> {
  const [version, libraries] = await Promise.all([
    execa(file, ['--version'], { reject: false }),
    execa('ldd', [file], { reject: false }),
  ]);
  const isPortable = !/\blib(node|uv|icu\w+|ssl)\.so|musl/.test(libraries.stdout ?? '');
  return Buffer.from((isPortable && /^v(\d+\.\d+\.\d+)$/.exec(version.stdout ?? '')?.[1]) || '');
}

/** `PORTJUDGE_NODE`, or else our own Node, if it is a self-contained build of the same major release as `wanted`. */
export async function hostNode(wanted: string, engine: Engine, cache: Cache): Promise<HostNode | undefined> {
  const file = process.env.PORTJUDGE_NODE || process.execPath;
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new InputError(`PORTJUDGE_NODE: expected a Node executable at ${file}`);
  if (!isLikeHost(engine)) return undefined;
  const key = [file, stats.size, stats.mtimeMs, stats.ctimeMs, stats.ino];
  const version = (await cache.obtain('node-versions', key, () => portableVersion(file))).toString();
  if (parseInt(version) !== parseInt(wanted)) return undefined;
  return {
    version,
    identity: await cache.obtain('files', key, () => hashFile(file)),
    warning:
      version === wanted
        ? undefined
        : `JavaScript runs on this host's Node ${version} in place of ${wanted}, so scores may differ from other machines'.`,
    make: (tag) =>
      importImage(engine.docker, tag, tarballOf(new Map([[NODE_PATH.slice(1), readFileSync(file)]]), 0o755)),
  };
}
