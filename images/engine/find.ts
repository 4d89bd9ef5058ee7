import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { codeOf, HaltError, messageOf } from '../../specs/errors.ts';
import { connect, type Engine } from './connect.ts';
import { type Endpoint, namedEndpoint, usualEndpoints } from './endpoints.ts';
import { findDockerd, privateEndpoint, startPrivateEngine } from './private.ts';

const NO_PERMISSION = 'permission denied';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such socket',
  ECONNREFUSED: 'nothing is listening',
  EACCES: NO_PERMISSION,
  ERR_INVALID_URL: 'that is not an address such as unix:///var/run/docker.sock',
};

function describe({ host, foundBy }: Endpoint, error: unknown): string {
  return `${host} (${foundBy}): ${CAUSES[codeOf(error) ?? ''] ?? messageOf(error)}`;
}

/** The first engine that answers, or why each one did not. It starts none. */
export async function findRunningEngine(home: string): Promise<Engine | string[]> {
  const named = namedEndpoint(process.env);
  const failures: string[] = [];
  for (const endpoint of named ? [named] : usualEndpoints(process.env)) {
    try {
      return await connect(endpoint);
    } catch (error) {
      failures.push(describe(endpoint, error));
    }
  }
  return named ? failures : connect(privateEndpoint(home)).catch(() => failures);
}

/** What is known of this host when no engine answers. */
export interface HostFacts {
  /** Why each endpoint did not answer. */
  failures: string[];
  /** The variable or context that names the only endpoint that was tried. */
  namedBy?: string;
  installed: { dockerd?: boolean; desktop?: boolean; podman?: boolean; colima?: boolean };
  isRoot: boolean;
}

/** The one step that is most likely to give this host an engine. */
export function adviceFor({ failures, namedBy, installed, isRoot }: HostFacts): string {
  const denied = failures.find((failure) => failure.endsWith(NO_PERMISSION));
  const startPodman = `Start Podman's socket: \`systemctl ${isRoot ? '' : '--user '}enable --now podman.socket\`.`;
  if (denied?.includes('podman')) return `That socket belongs to another user. ${startPodman}`;
  if (denied) return 'Docker is running, but not for you: `sudo usermod -aG docker $USER`, then log in again.';
  if (namedBy !== undefined) {
    const start = failures[0]?.includes('podman') ? startPodman : 'Start that engine.';
    return `${start} Or unset ${namedBy} to let portjudge look for one.`;
  }
  if (installed.desktop) return 'Start Docker Desktop, and wait until it says that the engine is running.';
  if (installed.colima) return 'Start Colima: `colima start`.';
  if (installed.dockerd) return 'Start Docker (`sudo systemctl start docker`), or run as root to get a private engine.';
  if (installed.podman) return startPodman;
  return 'Install and start Docker (on Debian or Ubuntu: `sudo apt-get install docker.io mmdebstrap`), or set DOCKER_HOST.';
}

function isOnPath(program: string): boolean {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)));
}

/** Finds an engine as the docker CLI would. Failing that, root gets a private one. */
export async function findEngine(home: string, onStart: () => void): Promise<Engine> {
  const found = await findRunningEngine(home);
  if (!Array.isArray(found)) return found;
  const named = namedEndpoint(process.env);
  const dockerd = findDockerd();
  const mayStart = named === undefined || named.host === privateEndpoint(home).host;
  if (mayStart && dockerd !== undefined && process.getuid?.() === 0) return startPrivateEngine(dockerd, home, onStart);

  const desktop = ['/Applications/Docker.app', '/opt/docker-desktop', join(homedir(), '.docker/desktop')].some(
    existsSync,
  );
  const installed = { dockerd: dockerd !== undefined, desktop, podman: isOnPath('podman'), colima: isOnPath('colima') };
  const advice = adviceFor({ failures: found, namedBy: named?.foundBy, installed, isRoot: process.getuid?.() === 0 });
  throw new HaltError(['Cannot reach a Docker engine.', ...found].join('\n  '), advice);
}
