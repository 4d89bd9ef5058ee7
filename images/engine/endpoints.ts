import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { sha256 } from '../../specs/digest.ts';
import { HaltError } from '../../specs/errors.ts';

export interface Endpoint {
  /** The address, in the form of `DOCKER_HOST`. */
  host: string;
  /** The variable, context or product that the address came from. */
  foundBy: string;
  /** A folder with `ca.pem`, `cert.pem` and `key.pem`. */
  certificates?: string;
}

function readConfig<T>(file: string): T | undefined {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T;
  } catch {
    // The docker CLI also goes on without a configuration that it cannot read.
    return undefined;
  }
}

function dockerConfig(env: NodeJS.ProcessEnv): string {
  return env.DOCKER_CONFIG || join(env.HOME ?? homedir(), '.docker');
}

export interface StoredLogin {
  /** `user:password` in Base64. */
  auth?: string;
  username?: string;
  password?: string;
  identitytoken?: string;
}

interface DockerSettings {
  currentContext?: string;
  auths?: Record<string, StoredLogin>;
  /** The credential program of each registry, and that of all others. */
  credHelpers?: Record<string, string>;
  credsStore?: string;
}

/** The docker CLI's `config.json`. */
export function dockerSettings(env: NodeJS.ProcessEnv): DockerSettings {
  return readConfig<DockerSettings>(join(dockerConfig(env), 'config.json')) ?? {};
}

function contextEndpoint(name: string | undefined, env: NodeJS.ProcessEnv): Endpoint | undefined {
  if (!name || name === 'default') return undefined;
  const contexts = join(dockerConfig(env), 'contexts');
  const meta = join(contexts, 'meta', sha256(name), 'meta.json');
  const host = readConfig<{ Endpoints?: { docker?: { Host?: string } } }>(meta)?.Endpoints?.docker?.Host;
  const tls = join(contexts, 'tls', sha256(name), 'docker');
  if (host === undefined) return undefined;
  return { host, foundBy: `Docker context "${name}"`, certificates: existsSync(tls) ? tls : undefined };
}

/** The engine that the environment names. If there is one, no other is tried. */
export function namedEndpoint(env: NodeJS.ProcessEnv): Endpoint | undefined {
  if (env.DOCKER_HOST) {
    const certificates = env.DOCKER_CERT_PATH || (env.DOCKER_TLS_VERIFY ? dockerConfig(env) : undefined);
    return { host: env.DOCKER_HOST, foundBy: 'DOCKER_HOST', certificates };
  }
  const endpoint = contextEndpoint(env.DOCKER_CONTEXT, env);
  if (endpoint !== undefined || !env.DOCKER_CONTEXT || env.DOCKER_CONTEXT === 'default') return endpoint;
  throw new HaltError(
    `DOCKER_CONTEXT names "${env.DOCKER_CONTEXT}", but there is no such context.`,
    'Unset it, or pick one from `docker context ls`.',
  );
}

/** Where engines usually listen, in order of preference. Sockets that do not exist are left out. */
export function usualEndpoints(env: NodeJS.ProcessEnv): Endpoint[] {
  const home = env.HOME ?? homedir();
  const runtime = env.XDG_RUNTIME_DIR || `/run/user/${process.getuid?.()}`;
  const current = dockerSettings(env).currentContext;
  const sockets: [string, string][] = [
    ['Docker', '/var/run/docker.sock'],
    ['Docker Desktop', join(home, '.docker/run/docker.sock')],
    ['rootless Docker', join(runtime, 'docker.sock')],
    ['rootless Podman', join(runtime, 'podman/podman.sock')],
    ['Podman', '/run/podman/podman.sock'],
    ['Colima', join(home, '.colima/default/docker.sock')],
    ['Colima', join(home, '.config/colima/default/docker.sock')],
  ];
  const context = env.DOCKER_CONTEXT ? undefined : contextEndpoint(current, env);
  const present = sockets.filter(([, path]) => existsSync(path));
  return [...(context ? [context] : []), ...present.map(([foundBy, path]) => ({ host: `unix://${path}`, foundBy }))];
}
