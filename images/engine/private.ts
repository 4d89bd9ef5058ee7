import { spawn } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sha256 } from '../../specs/digest.ts';
import { HaltError } from '../../specs/errors.ts';
import { withLock } from '../host/lock.ts';
import { ownerOf, ownerState } from '../host/owner.ts';
import { connect, type Engine } from './connect.ts';
import type { Endpoint } from './endpoints.ts';

const WAIT_MS = 90_000;

/** These flags keep the private engine from changing the host's network. */
const NO_NETWORKING = [
  '--bridge=none',
  '--iptables=false',
  '--ip6tables=false',
  '--ip-forward=false',
  '--ip-masq=false',
];

export function engineFolder(home: string): string {
  return join(home, 'engine');
}

/** Sockets go here and not under the home folder, because their paths may be about 100 bytes at most. */
function runtimeFolder(home: string): string {
  return `/run/portjudge-${sha256(home).slice(0, 10)}`;
}

export function privateEndpoint(home: string): Endpoint {
  return { host: `unix://${runtimeFolder(home)}/docker.sock`, foundBy: 'private engine' };
}

export function findDockerd(): string | undefined {
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/usr/bin'];
  return folders.map((folder) => join(folder, 'dockerd')).find((path) => existsSync(path));
}

function livingDaemon(home: string): number | undefined {
  const file = join(runtimeFolder(home), 'owner');
  const owner = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return ownerState(owner) === 'alive' ? parseInt(owner) : undefined;
}

function launch(dockerd: string, home: string): void {
  const [folder, runtime] = [engineFolder(home), runtimeFolder(home)];
  mkdirSync(runtime, { recursive: true, mode: 0o700 });
  rmSync(join(runtime, 'docker.pid'), { force: true });
  writeFileSync(join(folder, 'daemon.json'), '{}');
  const log = openSync(join(folder, 'dockerd.log'), 'w');
  const args = [
    `--config-file=${folder}/daemon.json`,
    `--data-root=${folder}/data`,
    `--exec-root=${runtime}/exec`,
    `--pidfile=${runtime}/docker.pid`,
    `--host=${privateEndpoint(home).host}`,
    `--containerd-namespace=portjudge-${sha256(home).slice(0, 10)}`,
    '--log-level=warn',
    ...NO_NETWORKING,
  ];
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/usr/bin:/sbin:/bin` };
  // The engine outlives this command, so that the next one starts at once. execa would wait for it.
  const daemon = spawn(dockerd, args, { cwd: '/', env, detached: true, stdio: ['ignore', log, log] });
  daemon.on('error', (error) => writeFileSync(join(folder, 'dockerd.log'), error.message)).unref();
  closeSync(log);
  if (daemon.pid !== undefined) writeFileSync(join(runtime, 'owner'), ownerOf(daemon.pid));
}

/** Connects to this home's own engine, and starts it first if it is not running. */
export function startPrivateEngine(dockerd: string, home: string, onStart: () => void): Promise<Engine> {
  const log = join(engineFolder(home), 'dockerd.log');
  return withLock(join(engineFolder(home), 'start.lock'), undefined, async () => {
    let launches = 0;
    for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(100)) {
      const engine = await connect(privateEndpoint(home)).catch(() => undefined);
      if (engine !== undefined) return engine;
      if (livingDaemon(home) !== undefined) continue;
      // The first start after a crash can fail on what the last engine left behind.
      if ((launches += 1) > 2) break;
      if (launches === 1) onStart();
      launch(dockerd, home);
    }
    const lastLines = readFileSync(log, 'utf8').trim().split('\n').slice(-3).join('\n');
    throw new HaltError(
      `The private engine did not start:\n${lastLines}`,
      `Read ${log}, or start Docker yourself and set DOCKER_HOST.`,
    );
  });
}

/** Stops this home's own engine, and says whether it was running. */
export async function stopPrivateEngine(home: string): Promise<boolean> {
  const pid = livingDaemon(home);
  if (pid === undefined) return false;
  process.kill(pid, 'SIGTERM');
  for (const deadline = Date.now() + WAIT_MS; livingDaemon(home) !== undefined; await sleep(100)) {
    if (Date.now() > deadline) throw new HaltError('The private engine does not stop.', `End process ${pid} yourself.`);
  }
  return true;
}
