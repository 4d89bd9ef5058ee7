import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Docker from 'dockerode';
import type { Endpoint } from './endpoints.ts';
import { sshAgent } from './ssh.ts';

/** The newest API that our requests are known to suit. */
const PREFERRED_API_MINOR = 44;

export interface Engine extends Endpoint {
  docker: Docker;
  version: string;
  kernel: string;
  architecture: string;
  /** Podman speaks Docker's API, but takes other mount options. */
  isPodman: boolean;
}

/** Bounds a call to the engine, since an engine can hang without closing its socket. */
export function withDeadline<T>(what: string, seconds: number, call: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const expire = (): void => reject(new Error(`the engine did not ${what} within ${seconds} s`));
    const timer = setTimeout(expire, seconds * 1000);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export function statusOf(error: unknown): number | undefined {
  return (error as { statusCode?: number }).statusCode;
}

function clientOptions({ host, certificates }: Endpoint): Docker.DockerOptions {
  // An explicit `host: undefined` keeps dockerode from reading DOCKER_HOST by itself.
  if (/^(unix|npipe):\/\//.test(host)) return { host: undefined, socketPath: host.replace(/^\w+:\/\//, '') };
  const url = new URL(host.includes('://') ? host : `tcp://${host}`);
  if (url.protocol === 'ssh:')
    return { protocol: 'http', host: 'docker', port: 80, agent: sshAgent(url) } as Docker.DockerOptions;
  if (certificates === undefined) return { protocol: 'http', host: url.hostname, port: url.port || 2375 };
  const [ca, cert, key] = ['ca', 'cert', 'key']
    .map((name) => join(certificates, `${name}.pem`))
    .map((file) => (existsSync(file) ? readFileSync(file) : undefined));
  return { protocol: 'https', host: url.hostname, port: url.port || 2376, ca, cert, key };
}

/** Asks the engine for its API version first, since dockerode does not negotiate one. */
export async function connect(endpoint: Endpoint): Promise<Engine> {
  const options = clientOptions(endpoint);
  const about = await withDeadline('answer', 15, new Docker({ ...options, timeout: 15_000 }).version());
  if (typeof about.ApiVersion !== 'string') throw new Error('what answers there is not a container engine');
  const minorOf = (version = '1.0'): number => Number(version.split('.')[1]);
  const minor = Math.max(minorOf(about.MinAPIVersion), Math.min(minorOf(about.ApiVersion), PREFERRED_API_MINOR));
  const docker = new Docker({ ...options, version: `v1.${minor}` });
  const isPodman = (about.Components ?? []).some(({ Name }) => Name.includes('Podman'));
  return {
    ...endpoint,
    docker,
    version: about.Version,
    kernel: about.KernelVersion,
    architecture: about.Arch,
    isPodman,
  };
}
