import type { Readable } from 'node:stream';
import { createInterface } from 'node:readline';
import type Docker from 'dockerode';
import { messageOf } from '../../specs/errors.ts';
import { statusOf, withDeadline } from '../engine/connect.ts';
import { LABEL } from '../engine/containers.ts';
import { credentialsFor } from './credentials.ts';

interface ProgressLine {
  status?: string;
  stream?: string;
  progress?: string;
  error?: string;
}

/** The engine answers 200 and then reports a failure inside the stream, which dockerode takes for success. */
export async function followProgress(stream: NodeJS.ReadableStream, onLog: (line: string) => void): Promise<void> {
  for await (const line of createInterface({ input: stream })) {
    if (line.trim() === '') continue;
    const { status, stream: text, progress = '', error } = JSON.parse(line) as ProgressLine;
    if (error !== undefined) throw new Error(error);
    onLog(`${status ?? text ?? ''} ${progress.replace(/^\[.*\]/, '')}`.trim());
  }
}

/** What the engine knows of an image, if it has it. */
export async function inspectImage(docker: Docker, reference: string): Promise<Docker.ImageInspectInfo | undefined> {
  try {
    return await withDeadline('describe an image', 120, docker.getImage(reference).inspect());
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

export async function tagImage(docker: Docker, reference: string, tag: string): Promise<void> {
  const [repo = '', version] = tag.split(':');
  await docker.getImage(reference).tag({ repo, tag: version });
}

/** Resolves when the registry has answered, to a function that follows the pull to its end. */
export async function startPull(
  docker: Docker,
  reference: string,
  signal: AbortSignal,
): Promise<(onLog: (line: string) => void) => Promise<void>> {
  // A public image needs no credentials, so a broken credential program is named only if the pull fails.
  let fault = '';
  const authconfig = await credentialsFor(reference, process.env).catch((error: unknown) => {
    fault = ` (${messageOf(error)})`;
  });
  const fail = (error: unknown): never => {
    throw new Error(`${messageOf(error).trim()}${fault}`, { cause: error });
  };
  const pull = docker.pull(reference, { abortSignal: signal, ...(authconfig && { authconfig }) });
  const progress = await withDeadline(`start to pull ${reference}`, 60, pull).catch(fail);
  return (onLog) => followProgress(progress, onLog).catch(fail);
}

/** Makes an image of one layer from a tar archive of its files. */
export async function importImage(docker: Docker, tag: string, archive: Readable): Promise<void> {
  let id = '';
  const progress = await docker.importImage(archive, { changes: `LABEL ${LABEL}=true` });
  await followProgress(progress, (line) => (id = /\b[0-9a-f]{64}$/.exec(line)?.[0] ?? id));
  // The tag is set in a second call, because Podman 4 ignores one that comes with the import.
  await tagImage(docker, id, tag);
}
