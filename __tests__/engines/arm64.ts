import { once } from 'node:events';
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Duplex, Transform } from 'node:stream';
import { execa } from 'execa';
import { probeLimits } from '../../images/probe/limits.ts';
import { Link } from '../../images/sandbox/link.ts';
import { runOn } from '../../images/sandbox/process.ts';
import { packagePath } from '../../specs/package.ts';
import { scratch } from '../support/scratch.ts';
import { emulate, guestFolder, ownFile } from './guest.ts';

/** The supervisor becomes the first process of a namespace, as in a container, and speaks on the serial port. */
const INIT = `#!/busybox sh
/busybox mkdir -p /proc /dev /tmp && /busybox mount -t devtmpfs none /dev && /busybox mount -t tmpfs none /tmp
/busybox mount -t proc none /proc
exec </dev/ttyAMA0 >/dev/ttyAMA0 2>/dev/null
/busybox stty raw -echo && printf !
exec /busybox unshare -pfm /busybox sh -c '/busybox mount -t proc none /proc && exec /supervisor serve /tmp'`;

/** The limits that are the supervisor's own. The others are set by an engine, and this guest has none. */
const OWN_LIMITS = /^(CPU time|wall time|memory of a case|output|no privileges|filter on \w+)$/;

let qemu, link: Link;
const run = (command) => runOn(link, command, Buffer.alloc(0));

/** Puts the header of an engine's stdout before each chunk. */
const asEngineStream = () =>
  new Transform({
    transform(chunk: Buffer, _encoding, done) {
      const header = Buffer.of(1, 0, 0, 0, 0, 0, 0, 0);
      header.writeUInt32BE(chunk.length, 4);
      done(null, Buffer.concat([header, chunk]));
    },
  });

beforeAll(async () => {
  const [guest, root, initrd] = [await guestFolder('arm64'), scratch({ init: INIT }), join(scratch(), 'initrd')];
  const supervisor = packagePath('images/supervisor');
  const programs = {
    supervisor: readdirSync(supervisor).flatMap((name) => (name.endsWith('.c') ? join(supervisor, name) : [])),
    probe: [packagePath('images/probe/probe.c')],
    call: [ownFile('call.c')],
  };
  for (const [name, sources] of Object.entries(programs)) {
    const flags = ['-std=gnu17', '-O2', '-Wall', '-Wextra', '-Werror', '-static', '-o', join(root, name)];
    await execa('aarch64-linux-gnu-gcc', [...flags, ...sources]);
  }
  copyFileSync(join(guest, 'busybox'), join(root, 'busybox'));
  await execa('sh', ['-c', 'chmod 755 . * && find . | cpio -o -H newc >"$0"', initrd], { cwd: root });

  const machine = ['-machine', 'virt', '-cpu', 'cortex-a57', '-m', '512', '-serial', 'stdio'];
  const system = ['-kernel', join(guest, 'kernel'), '-initrd', initrd, '-append', 'console=null panic=-1'];
  qemu = emulate('qemu-system-aarch64', [...machine, ...system], { buffer: { stdout: false } });
  const ended = qemu.then(({ stderr }) => Promise.reject(new Error(`QEMU ended: ${stderr}`)));
  expect(String(await Promise.race([once(qemu.stdout, 'data'), ended]))).toBe('!');
  const stream = Duplex.from({ writable: qemu.stdin, readable: qemu.stdout.pipe(asEngineStream()) });
  link = new Link(stream.on('error', () => undefined));
});

afterAll(() => (link?.close(new Error('done')), qemu?.kill('SIGKILL'), qemu));

describe('arm64', () => {
  describe('filter', () => {
    const call = (name: string, restricted: boolean) => run({ argv: ['/call', name], restricted });

    test('the guest is an arm64 machine', async () => {
      expect(String((await run({ argv: ['/busybox', 'uname', '-m'] })).stdout)).toBe('aarch64\n');
    });

    test('the supervisor’s own limits hold', async () => {
      const checks = (await probeLimits({ run })).checks.filter(({ name }) => OWN_LIMITS.test(name));
      expect(checks).toHaveLength(8);
      expect(checks.filter(({ holds }) => !holds)).toEqual([]);
    });

    test.each([
      ['vfork', 'fork'],
      ['execveat', 'exec'],
      ['inet6', 'socket'],
    ])('%s is named as a %s', async (name, forbiddenCall) => {
      expect(await call(name, true)).toMatchObject({ forbiddenCall });
    });

    test.each([
      ['thread', 'done', 'done'],
      ['clone3', 'ENOSYS', 'EINVAL'],
      ['unix', 'EAFNOSUPPORT', 'done'],
      ['memfd', 'ENOSYS', 'done'],
      ['seccomp', 'EPERM', 'EFAULT'],
      ['ptrace', 'EPERM', 'ESRCH'],
      ['nice', 'EPERM', 'done'],
      ['shmget', 'ENOSYS', 'ENOSYS'],
    ])('%s gives a port %s, and another program %s', async (name, ...answers) => {
      const runs = [await call(name, true), await call(name, false)];
      expect(runs.map(({ stdout }) => String(stdout).trim())).toEqual(answers);
    });
  });
});
