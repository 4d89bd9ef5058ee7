import { once } from 'node:events';
import type Docker from 'dockerode';
import { LastingError } from '../../specs/errors.ts';
import { filesOf, under } from '../../specs/files/folder.ts';
import { statusOf } from '../engine/connect.ts';
import {
  createContainer,
  IMAGE_LABELS,
  removeContainer,
  startAttached,
  ENDS_WITH_OUR_CONNECTION,
} from '../engine/containers.ts';
import type { Copy, Recipe } from '../recipes/recipe.ts';
import { engineStreamParser } from '../sandbox/frames.ts';
import { BUILD_FOLDER, buildSettings } from './settings.ts';
import { tarballOf } from './tarball.ts';

const MAX_MINUTES = 45;
const LOG_LINES = 25;

/** The subshell kills the step when our end of stdin closes, so that no build outlives us. */
const LAUNCHER = `exec 3<&0
(cat <&3 >/dev/null; kill -KILL -1) >/dev/null 2>&1 &
. ${BUILD_FOLDER}/env
mkdir -p ${BUILD_FOLDER}/files && cd ${BUILD_FOLDER}/files && sh -e ../script </dev/null 3<&- && rm -rf ${BUILD_FOLDER}`;

export interface BuildStep {
  recipe: Recipe;
  /** The ids of the image to start from, and of those in `recipe.copy`. */
  parent: string;
  sources: string[];
  tag: string;
  signal: AbortSignal;
  onLog: (line: string) => void;
}

/** A recipe's script failed. */
export class BuildError extends LastingError {
  override name = 'BuildError';
}

async function copyInto(docker: Docker, target: Docker.Container, Image: string, copy: Copy): Promise<void> {
  const source = await createContainer(docker, { Image, Entrypoint: ['none'], NetworkDisabled: true });
  const transfer = async (path: string): Promise<unknown> =>
    target.putArchive(await source.getArchive({ path }), { path: copy.into });
  try {
    await transfer(copy.path);
    if (copy.beside === undefined) return;
    await transfer(copy.beside).catch((error: unknown) => {
      if (statusOf(error) !== 404) throw error;
    });
  } finally {
    await removeContainer(source);
  }
}

async function runScript(container: Docker.Container, { recipe, signal, onLog }: BuildStep): Promise<void> {
  let log = '';
  const note = (bytes: Buffer): void => {
    log = (log + bytes.toString()).slice(-16_000);
    onLog(
      log
        .trimEnd()
        .split(/[\r\n]/)
        .at(-1) ?? '',
    );
  };
  const stream = await startAttached(container);
  const timer = setTimeout(() => {
    log += `\nStopped after ${MAX_MINUTES} minutes.`;
    stream.destroy();
  }, MAX_MINUTES * 60_000);
  try {
    await once(stream.on('data', engineStreamParser(note, note)), 'close', { signal });
  } finally {
    clearTimeout(timer);
    stream.destroy();
  }
  const { StatusCode } = (await container.wait()) as { StatusCode: number };
  if (StatusCode === 0) return;
  const lastLines = log.trim().split(/\r?\n/).slice(-LOG_LINES).join('\n');
  throw new BuildError(`building the image ${recipe.name} failed (exit ${StatusCode}):\n${lastLines}`);
}

/**
 * Makes one layer by running a container and committing it. Unlike a Dockerfile on the classic builder, this can
 * use the host's certificates and credentials without leaving them in a layer or in the image's history.
 */
export async function buildStep(docker: Docker, step: BuildStep): Promise<void> {
  const { recipe, parent, sources, tag } = step;
  const settings = recipe.script === undefined ? undefined : await buildSettings(process.env);
  const hasBridge = (await docker.listNetworks()).some(({ Driver }) => Driver === 'bridge');
  const container = await createContainer(docker, {
    ...ENDS_WITH_OUR_CONNECTION,
    Image: parent,
    Entrypoint: ['/bin/sh', '-c'],
    Cmd: [LAUNCHER],
    User: '0:0',
    HostConfig: {
      NetworkMode: hasBridge && !settings?.usesLoopback ? 'default' : 'host',
      Init: false,
      PidsLimit: 4096,
    },
  });
  try {
    for (const [index, copy] of (recipe.copy ?? []).entries()) {
      await copyInto(docker, container, sources[index] ?? '', copy);
    }
    if (settings !== undefined) {
      const script = filesOf({ script: recipe.script ?? '' });
      const files = new Map([...settings.files, ...script, ...under('files', recipe.files ?? new Map())]);
      await container.putArchive(tarballOf(under(BUILD_FOLDER.slice(1), files)), { path: '/' });
      await runScript(container, step);
    }
    const [repo, version] = tag.split(':');
    const config = { Labels: IMAGE_LABELS, Entrypoint: [], Cmd: ['/bin/sh'] };
    await container.commit({ _query: { container: container.id, repo, tag: version }, _body: config });
  } finally {
    await removeContainer(container);
  }
}
