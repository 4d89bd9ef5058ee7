import { codeOf, HaltError, messageOf } from '../../specs/errors.ts';
import { connect, type Engine } from './connect.ts';
import { type Endpoint, namedEndpoint, usualEndpoints } from './endpoints.ts';
import { findDockerd, privateEndpoint, startPrivateEngine } from './private.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such socket',
  ECONNREFUSED: 'nothing is listening',
  EACCES: 'permission denied (join the `docker` group with `sudo usermod -aG docker $USER`, then log in again)',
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

/** Finds an engine as the docker CLI would. Failing that, root gets a private one. */
export async function findEngine(home: string, onStart: () => void): Promise<Engine> {
  const found = await findRunningEngine(home);
  if (!Array.isArray(found)) return found;
  const named = namedEndpoint(process.env);
  const dockerd = findDockerd();
  const mayStart = named === undefined || named.host === privateEndpoint(home).host;
  if (mayStart && dockerd !== undefined && process.getuid?.() === 0) return startPrivateEngine(dockerd, home, onStart);

  const cause = ['Cannot reach a Docker engine.', ...found].join('\n  ');
  if (named) throw new HaltError(cause, `Start that engine, or unset ${named.foundBy} to let portjudge look for one.`);
  throw new HaltError(
    cause,
    dockerd === undefined
      ? 'Install and start Docker (on Debian or Ubuntu: `sudo apt-get install docker.io mmdebstrap`), or set DOCKER_HOST.'
      : 'Start Docker (`sudo systemctl start docker`), set DOCKER_HOST, or run as root to get a private engine.',
  );
}
