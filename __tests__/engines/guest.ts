import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { defaultHome } from '../../images/host/home.ts';
import { digestOf } from '../../specs/digest.ts';
import { packagePath } from '../../specs/package.ts';
import { portjudgeJson } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { freePort, until } from '../support/servers.ts';

/** Roots and disks stay here, so that a second run makes only what has changed. */
const KEPT = join(defaultHome(), 'guests');

export const ownFile = (name: string) => packagePath('__tests__/engines', name);
const ENGINE_SCRIPT = readFileSync(ownFile('engine.sh'), 'utf8');

/** Makes the folder afresh, unless it was last made from the same basis. */
export async function kept(name: string, basis: unknown, make: (folder: string) => Promise<unknown>): Promise<string> {
  const [folder, stamp] = [join(KEPT, name), join(KEPT, name, 'basis')];
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digestOf(basis)) return folder;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await make(folder);
  writeFileSync(stamp, digestOf(basis));
  return folder;
}

export function guestFolder(architecture: 'amd64' | 'arm64'): Promise<string> {
  const script = ownFile('make-root.sh');
  return kept(architecture, readFileSync(script, 'utf8'), (folder) => execa('sh', [script, architecture, folder]));
}

/** A disk on which the engine has loaded the images with these tags from the file. */
export async function storeDisk(engine: string, tags: string[], file: string): Promise<string> {
  const root = join(await guestFolder('amd64'), 'root');
  const folder = await kept(engine, tags.toSorted(), async (folder) => {
    const shared = scratch({ 'engine.sh': ENGINE_SCRIPT });
    const namespaces = ['--mount', '--pid', '--net', '--fork', '--kill-child'];
    const script = [ownFile('serve-store.sh'), engine, root, join(folder, 'store.img'), shared];
    const served = execa('unshare', [...namespaces, 'sh', ...script], { reject: false });
    const env = { DOCKER_HOST: `unix://${shared}/engine.sock`, PORTJUDGE_HOME: scratch() };
    try {
      await until(engine, () => served.exitCode !== null || existsSync(join(shared, 'engine.sock')));
      await portjudgeJson(['images', '--load', file], { env });
    } catch (error) {
      served.stdin.end();
      throw new Error(`${error.message}\n${(await served).stderr}`, { cause: error });
    }
    served.stdin.end();
    await served;
  });
  return join(folder, 'store.img');
}

/** One emulated core. `setpriv` ends it with us, even if we are killed. */
export function emulate(program: string, flags: string[], options = {}) {
  const shared = ['-accel', 'tcg', '-nodefaults', '-display', 'none', '-no-reboot'];
  return execa('setpriv', ['--pdeathsig=KILL', program, ...shared, ...flags], { reject: false, ...options });
}

/** Boots Debian with these engines' disks, which it does not change. Only this host's loopback can reach it. */
export async function bootGuest(disks: Record<string, string>) {
  const folder = await guestFolder('amd64');
  const [shellPort, enginePort] = [await freePort(), await freePort()];
  const forwards = `hostfwd=tcp:127.0.0.1:${shellPort}-:2000,hostfwd=tcp:127.0.0.1:${enginePort}-:2375`;
  // The kernel has NVMe's driver built in, so the root needs no initramfs.
  const drives = Object.entries({ root: join(folder, 'root.img'), ...disks }).flatMap(([id, file]) => [
    ...['-drive', `if=none,id=${id},file=${file},format=raw,snapshot=on,cache=unsafe`],
    ...['-device', `${id === 'root' ? 'nvme' : 'virtio-blk-pci'},drive=${id},serial=${id}`],
  ]);
  const qemu = emulate('qemu-system-x86_64', [
    ...['-cpu', 'Nehalem', '-m', '4G', '-kernel', join(folder, 'kernel')],
    ...['-append', 'root=/dev/nvme0n1 rootwait rw console=ttyS0 quiet net.ifnames=0 mitigations=off panic=-1'],
    ...['-serial', `file:${join(folder, 'console.log')}`, '-nic', `user,model=virtio,restrict=on,${forwards}`],
    ...drives,
  ]);

  /** Runs a script as root, and gives what it printed. */
  async function run(script: string, seconds = 600): Promise<string> {
    const socket = connect({ port: shellPort, host: '127.0.0.1', signal: AbortSignal.timeout(seconds * 1000) });
    return (await text(socket.end(`${script}\n`))).trim();
  }

  async function untilItSays(answer: string, script: string, explanation: () => Promise<string> | string) {
    for (const deadline = Date.now() + 600_000; Date.now() < deadline; await sleep(2000)) {
      if (qemu.exitCode !== null) throw new Error(`QEMU ended: ${(await qemu).stderr}`);
      if ((await run(script, 30).catch(() => '')).includes(answer)) return;
    }
    throw new Error(`the guest never said "${answer}":\n${await explanation()}`);
  }

  await untilItSays('up', 'echo up', () => readFileSync(join(folder, 'console.log'), 'utf8'));
  return {
    run,
    /** Starts an engine as a service of root's or the user's, and gives its `DOCKER_HOST`. */
    async start(engine: string): Promise<string> {
      const isRootless = engine.endsWith('-rootless');
      await run(`mount /dev/disk/by-id/virtio-${engine} /store
        install -d ${isRootless ? '-o user' : ''} /run/engine && cat >/run/engine/engine.sh <<'END'\n${ENGINE_SCRIPT}END
        systemd-run ${isRootless ? '--user -M user@' : ''} -u engine -p Delegate=yes sh /run/engine/engine.sh ${engine}
        systemd-run -u relay socat -t 900 -b 65536 TCP-LISTEN:2375,fork,reuseaddr,nodelay,backlog=64 UNIX-CONNECT:/run/engine/engine.sock`);
      const ask = `printf 'GET /_ping HTTP/1.0\\r\\n\\r\\n' | socat -t 20 - UNIX-CONNECT:/run/engine/engine.sock`;
      await untilItSays('200 OK', ask, () => run('journalctl -n 40 --no-pager'));
      return `tcp://127.0.0.1:${enginePort}`;
    },
    stop: (engine: string) =>
      run(`systemctl ${engine.endsWith('-rootless') ? '--user -M user@' : ''} stop engine
        systemctl stop relay; systemctl reset-failed; umount --lazy /store; rm -r /run/engine`),
    close: () => (qemu.kill('SIGKILL'), qemu),
  };
}
