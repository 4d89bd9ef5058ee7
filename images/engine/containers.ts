import type { Duplex } from 'node:stream';
import type Docker from 'dockerode';
import { ownerOf, ownerState } from '../host/owner.ts';
import { statusOf, withDeadline } from './connect.ts';

/** The label of every container and image that we make. */
export const LABEL = 'portjudge';
const OWNER_LABEL = 'portjudge.owner';

/** We cannot ask whether an owner on another host lives, so its container is removed once stopped and this old. */
const ABANDONED_SECONDS = 6 * 3600;

const CALL_SECONDS = 180;

export function createContainer(docker: Docker, options: Docker.ContainerCreateOptions): Promise<Docker.Container> {
  const Labels = { ...options.Labels, [LABEL]: 'true', [OWNER_LABEL]: ownerOf(process.pid) };
  const HostConfig = { LogConfig: { Type: 'none', Config: {} }, ...options.HostConfig };
  return withDeadline('create a container', CALL_SECONDS, docker.createContainer({ ...options, Labels, HostConfig }));
}

/** These options end the container's stdin when our connection closes, even if we are killed. */
export const ENDS_WITH_OUR_CONNECTION = {
  OpenStdin: true,
  StdinOnce: true,
  AttachStdin: true,
  AttachStdout: true,
  AttachStderr: true,
};

/** dockerode's `attach` sends its options as a body too, which can reach the program's stdin. This sends none. */
function attach(container: Docker.Container): Promise<Duplex> {
  const request = {
    path: `/containers/${container.id}/attach?`,
    options: { stream: true, stdin: true, stdout: true, stderr: true },
    method: 'POST',
    file: Buffer.alloc(0),
    isStream: true,
    hijack: true,
    statusCodes: { 200: true, 404: 'no such container', 500: 'server error' },
  };
  return new Promise((resolve, reject) => {
    (container.modem as Docker['modem']).dial(request, (error, stream) =>
      error ? reject(error) : resolve(stream as Duplex),
    );
  });
}

export async function startAttached(container: Docker.Container): Promise<Duplex> {
  const stream = await withDeadline('attach', CALL_SECONDS, attach(container));
  // Whoever reads the stream learns of a failure from its closing.
  stream.on('error', () => undefined);
  try {
    await withDeadline('start a container', CALL_SECONDS, container.start());
    return stream;
  } catch (error) {
    stream.destroy();
    throw error;
  }
}

/** Returns once the container is gone. It never throws, because the next command removes what this one could not. */
export async function removeContainer(container: Docker.Container): Promise<void> {
  const removal = container.remove({ force: true, v: true }).catch(async (error: unknown) => {
    if (statusOf(error) === 409) await container.wait({ condition: 'removed' });
  });
  await withDeadline('remove a container', 60, removal).catch(() => undefined);
}

/** Removes our containers whose owner has died, and counts them. */
export async function reapContainers(docker: Docker): Promise<number> {
  const listing = docker.listContainers({ all: true, filters: { label: [OWNER_LABEL] } });
  const orphans = (await withDeadline('list containers', CALL_SECONDS, listing)).filter((container) => {
    const owner = container.Labels[OWNER_LABEL];
    if (!owner) return false;
    const isAbandoned = container.State !== 'running' && Date.now() / 1000 - container.Created > ABANDONED_SECONDS;
    return ownerState(owner) === 'dead' || (ownerState(owner) === 'elsewhere' && isAbandoned);
  });
  await Promise.all(orphans.map(({ Id }) => removeContainer(docker.getContainer(Id))));
  return orphans.length;
}

/** Removes every container of this process, such as one whose creation or removal an engine's restart cut off. */
export async function removeOwnContainers(docker: Docker): Promise<void> {
  const listing = docker.listContainers({ all: true, filters: { label: [`${OWNER_LABEL}=${ownerOf(process.pid)}`] } });
  const own = await withDeadline('list containers', 15, listing).catch(() => []);
  await Promise.all(own.map(({ Id }) => removeContainer(docker.getContainer(Id))));
}

/** A committed image inherits its container's labels, and must not inherit the owner. */
export const IMAGE_LABELS = { [LABEL]: 'true', [OWNER_LABEL]: '' };
