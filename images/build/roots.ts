import { execa } from 'execa';
import { codeOf, HaltError, InputError, messageOf } from '../../specs/errors.ts';
import { filesOf } from '../../specs/files/folder.ts';
import { lastLine } from '../../specs/visible.ts';
import type { Engine } from '../engine/connect.ts';
import type { OfficialRoot } from '../recipes/recipe.ts';
import { importImage, tagImage } from './registry.ts';
import { tarballOf } from './tarball.ts';

const BOOTSTRAP = [
  '--variant=minbase',
  '--format=tar',
  '--dpkgopt=path-exclude=/usr/share/man/*',
  '--dpkgopt=path-exclude=/usr/share/locale/*',
  '--customize-hook=rm -f "$1/etc/resolv.conf" "$1/etc/hostname"',
  'trixie',
  '-',
];

/** A root image that is made here instead of pulled. */
export interface LocalRoot {
  /** All that its content depends on. */
  identity: unknown;
  /** Present if results may differ from those with the official image. */
  warning?: string;
  make(tag: string, signal: AbortSignal, onLog: (line: string) => void): Promise<void>;
}

/** Reads `PORTJUDGE_BASE`. When it is unset, roots are pulled, or made here if that fails. */
export function baseChoice(): 'pull' | 'bootstrap' | undefined {
  const choice = process.env.PORTJUDGE_BASE || undefined;
  if (choice === undefined || choice === 'pull' || choice === 'bootstrap') return choice;
  throw new InputError(`PORTJUDGE_BASE: expected "pull" or "bootstrap", found "${choice}"`);
}

export function officialImage(root: OfficialRoot): string {
  const registry = process.env.PORTJUDGE_REGISTRY?.replace(/\/$/, '');
  const image = root.root === 'debian' ? 'debian:13.2-slim' : `node:${root.version}-bookworm-slim`;
  return registry ? `${registry}/${image}` : image;
}

export function emptyRoot({ docker }: Engine): LocalRoot {
  return { identity: 'empty', make: (tag) => importImage(docker, tag, tarballOf(filesOf({ '.portjudge/empty': '' }))) };
}

export function isLikeHost({ architecture }: Engine): boolean {
  return process.platform === 'linux' && architecture === process.arch.replace('x64', 'amd64');
}

function requireLikeHost(engine: Engine): void {
  if (isLikeHost(engine)) return;
  throw new HaltError(
    `Base images can be made locally only on a Linux host with the engine's architecture (${engine.architecture}).`,
    'Let the engine reach a registry (PORTJUDGE_REGISTRY names a mirror), or use `portjudge images --load FILE`.',
  );
}

export function bootstrappedDebian(engine: Engine): LocalRoot {
  const mirror = process.env.PORTJUDGE_DEBIAN_MIRROR;
  const args = mirror ? [...BOOTSTRAP, mirror] : BOOTSTRAP;
  return {
    identity: args,
    async make(tag, cancelSignal, onLog) {
      requireLikeHost(engine);
      const options = { cancelSignal, stdin: 'ignore', buffer: { stdout: false }, reject: false } as const;
      const bootstrap = execa('mmdebstrap', args, options);
      bootstrap.stderr.on('data', (bytes: Buffer) => onLog(lastLine(bytes.toString())));
      const draft = `${tag}-draft`;
      const [imported] = await Promise.allSettled([importImage(engine.docker, draft, bootstrap.stdout)]);
      bootstrap.stdout.resume();
      const result = await bootstrap;
      if (imported.status === 'fulfilled') {
        // An archive that was cut short may import without complaint, so the tag is set only if mmdebstrap succeeded.
        if (!result.failed) await tagImage(engine.docker, draft, tag);
        await engine.docker.getImage(draft).remove();
      }
      cancelSignal.throwIfAborted();
      if (!result.failed && imported.status === 'fulfilled') return;
      const cause = imported.status === 'rejected' && !result.failed ? messageOf(imported.reason) : result.stderr;
      throw new HaltError(
        codeOf(result) === 'ENOENT'
          ? 'The Debian base image must be made locally, and mmdebstrap is not installed.'
          : `Making the Debian base image failed:\n${cause.split('\n').slice(-8).join('\n')}`,
        'It needs `apt-get install mmdebstrap debian-archive-keyring`, and a Debian mirror (PORTJUDGE_DEBIAN_MIRROR).',
      );
    },
  };
}
