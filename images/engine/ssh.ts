import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent } from 'node:http';
import type { Socket } from 'node:net';
import { Duplex } from 'node:stream';
import pLimit from 'p-limit';
import { shellWord } from '../recipes/recipe.ts';

/** By default sshd starts to drop connections when ten are logging in at once. */
const PARALLEL_LOGINS = 6;
const LOGIN_MS = 2000;

/** The command that Docker's own client runs. A path in the address names the engine's socket on that host. */
function sshArguments({ username, hostname, port, pathname }: URL): string[] {
  const socket = pathname.length > 1 ? ['--host', shellWord(`unix://${decodeURIComponent(pathname)}`)] : [];
  return [
    ...(username ? ['-l', decodeURIComponent(username)] : []),
    ...(port ? ['-p', port] : []),
    ...['-T', '-o', 'ConnectTimeout=12', '--', hostname.replace(/^\[(.*)\]$/, '$1')],
    ...['docker', ...socket, 'system', 'dial-stdio'],
  ];
}

/** One `ssh` process as a socket. `answered` settles once it has logged in or failed. */
function dial(args: string[]): { socket: Duplex; answered: Promise<unknown> } {
  // It is detached so that Ctrl-C leaves us a connection to clean up with.
  const ssh = spawn('ssh', args, { detached: true });
  let stderr = '';
  const socket = new Duplex({
    read: () => ssh.stdout.resume(),
    write: (chunk: Buffer, _encoding, done) => ssh.stdin.write(chunk, () => done()),
    final: (done) => ssh.stdin.end(done),
    destroy(error, done) {
      ssh.kill();
      ssh.stdout.destroy();
      done(error);
    },
  });
  ssh.stdin.on('error', () => undefined);
  ssh.stdout.on('data', (chunk: Buffer) => socket.push(chunk) || ssh.stdout.pause());
  ssh.stderr.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-1000)));
  ssh.on('error', (error) => socket.destroy(new Error(`ssh could not be started: ${error.message}`)));
  ssh.on('close', (code) =>
    code ? socket.destroy(new Error(stderr.trim() || `ssh exited ${code}`)) : socket.push(null),
  );

  // The agent unrefs an idle socket, so that it does not keep a finished command alive.
  const handles = [ssh, ...([ssh.stdin, ssh.stdout, ssh.stderr] as Socket[])];
  const ignore = (): Duplex => socket;
  Object.assign(socket, {
    ref: () => handles.forEach((handle) => handle.ref()),
    unref: () => handles.forEach((handle) => handle.unref()),
    setKeepAlive: ignore,
    setNoDelay: ignore,
    setTimeout: ignore,
  });
  const signal = AbortSignal.timeout(LOGIN_MS);
  return { socket, answered: once(ssh.stdout, 'data', { signal }).catch(() => undefined) };
}

/** Reaches an engine through the user's own `ssh`, so that their hosts, keys and jump hosts all apply. */
export function sshAgent(url: URL): Agent {
  const logins = pLimit(PARALLEL_LOGINS);
  return Object.assign(new Agent({ keepAlive: true }), {
    createConnection(_options: unknown, give: (error: null, socket: Duplex) => void): void {
      void logins(() => {
        const { socket, answered } = dial(sshArguments(url));
        give(null, socket);
        return answered;
      });
    },
  });
}
