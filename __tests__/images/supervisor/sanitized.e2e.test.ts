import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { ImageBuilder } from '../../../images/build/builder.ts';
import { C_ORACLE } from '../../../images/recipes/oracles.ts';
import { SUPERVISOR_PATH } from '../../../images/recipes/supervisor.ts';
import { ContainerSandbox } from '../../../images/sandbox/sandbox.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';
import { filesOf, readFolder, under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { sharedMachine } from '../../support/machine.ts';

const OPTIONS = 'const char *__asan_default_options(void) { return "detect_leaks=0:quarantine_size_mb=4"; }';
const FLAGS = '-std=gnu17 -O1 -g -Wall -Wextra -Werror -fsanitize=address,undefined -fno-sanitize-recover=all';

const machine = sharedMachine();
let sandbox: Sandbox;
let removal: Promise<void>;

const bash = (script: string, command = {}, stdin?: Buffer) =>
  sandbox.run({ argv: ['bash', '-c', script], ...command }, stdin);

beforeAll(async () => {
  const { engine, home, cache, signal } = machine();
  const { id } = await new ImageBuilder({ engine, home, cache, signal, onEvent: () => undefined }).obtain({
    name: 'supervisor-sanitized',
    from: C_ORACLE,
    files: new Map([
      ...readFolder(packagePath('images', 'supervisor')),
      ...under('probe', filesOf({ 'probe.c': readFolder(packagePath('images', 'probe')).get('probe.c') })),
      ...filesOf({ 'options.c': OPTIONS }),
    ]),
    script: `mkdir /.portjudge && gcc ${FLAGS} -o ${SUPERVISOR_PATH} *.c && gcc -o /probe probe/probe.c`,
  });
  const options = { role: 'test', memoryMb: 256, processes: 64, folders: { '/work': { sizeMb: 16, writable: true } } };
  sandbox = await ContainerSandbox.start(engine.docker, id, options, (removing) => (removal = removing));
});

// A sanitizer's report ends PID 1, and so the container.
afterEach(async () => expect((await bash('echo alive', { alone: true })).stdout.toString()).toContain('alive'));

afterAll(() => {
  sandbox.close();
  return removal;
});

test('the supervisor under test has both sanitizers', async () => {
  expect((await bash(`ldd ${SUPERVISOR_PATH}`)).stdout.toString()).toMatch(/libasan[^]*libubsan/);
});

test('many programs at once keep their own streams and exit codes', async () => {
  const inputs = Array.from({ length: 12 }, (_, index) => randomBytes(index * 100_003));
  const runs = await Promise.all(
    inputs.map((input, index) => bash(`cat; echo ${index} >&2; exit ${index}`, {}, input)),
  );
  expect(runs.map(({ code, stdout, stderr }, index) => [code, stdout.equals(inputs[index]), Number(stderr)])).toEqual(
    inputs.map((_, index) => [index, true, index]),
  );
});

test('bad requests fail alone', async () => {
  await expect(sandbox.run({ argv: ['/missing'] })).rejects.toThrow('No such file');
  await expect(sandbox.run({ argv: ['/missing'], jailed: true })).rejects.toThrow('No such file');
  await expect(sandbox.run({ argv: ['true'], cwd: `/${'x'.repeat(5000)}` })).rejects.toThrow('too long');
  await expect(sandbox.run({ argv: ['a\0b'] })).rejects.toThrow('Invalid argument');
  await expect(sandbox.run({ argv: [] })).rejects.toThrow('Invalid argument');
});

test('a flood that nobody reads holds up no other program, and unread input is dropped', async () => {
  const flood = sandbox.spawn({ argv: ['yes'] });
  await once(flood.stdout, 'readable');
  expect((await bash('true', {}, Buffer.alloc(2 ** 22))).code).toBe(0);
  expect(flood.stdout.readableLength).toBeLessThan(2 ** 20);
  flood.kill();
  flood.stdout.resume();
  expect((await flood.exit).signal).toBe('SIGKILL');
});

test.each([
  ['cpu-time', '/probe spin 20', { cpuSeconds: 0.1 }],
  ['cpu-time', 'while :; do /probe sleep; done', { cpuSeconds: 0.1 }],
  ['cpu-time', '/probe spin 20 & /probe spin 20; wait', { cpuSeconds: 0.1 }],
  ['wall-time', 'kill -STOP $$', { wallSeconds: 0.1 }],
  ['memory', '/probe hog 128; true', { memoryMb: 96 }],
  ['output', 'yes', { stdoutBytes: 100_000 }],
])('stops at %s: %s', async (stoppedBy, script, limits) => {
  const execution = await bash(script, { limits, alone: true });
  expect(execution).toMatchObject({ stoppedBy, signal: 'SIGKILL' });
});

test('output of exactly the limit is whole, and stderr is only cut', async () => {
  const { stoppedBy, stdout, stderr } = await bash('printf 12345; printf abcdef >&2', {
    limits: { stdoutBytes: 5, stderrBytes: 3 },
  });
  expect([stoppedBy, stdout.toString(), stderr.toString()]).toEqual([undefined, '12345', 'abc']);
});

test.each(['fork', 'exec', 'socket'])('the jail names a %s', async (call) => {
  expect(await sandbox.run({ argv: ['/probe', call, '1'], jailed: true })).toMatchObject({ forbiddenCall: call });
});

test('a jailed file that the kernel cannot load fails as the program', async () => {
  expect((await sandbox.run({ argv: ['/usr/share/doc'], jailed: true })).code).toBe(126);
});

test('the relay carries megabytes both ways', async () => {
  const port = await sandbox.listen(0, (connection) => connection.pipe(connection));
  const input = randomBytes(3 * 2 ** 20);
  const { stdout } = await bash(
    `exec 3<>/dev/tcp/127.0.0.1/${port}; head -c ${input.length} <&3 & cat >&3; wait`,
    {},
    input,
  );
  expect(stdout.equals(input)).toBe(true);
});

test('nothing is left of a program that ran alone', async () => {
  const litter = `setsid sleep 99 & mkfifo pipe; ln -s /work link; touch /work/kept /dev/shm/a .lifted-0
    for n in 1 2 3 4 5 6; do mkdir -p ${'a/'.repeat(500)} && cd ${'a/'.repeat(500)}; done; chmod 0 /tmp/a`;
  expect((await bash(litter, { alone: true })).code).toBe(0);
  const { stdout } = await bash(
    'shopt -s nullglob dotglob; echo /tmp/* /dev/shm/* /work/kep[t] /proc/[0-9]*/fdinfo $$',
  );
  expect(stdout.toString()).toMatch(/^\/work\/kept \/proc\/1\/fdinfo \/proc\/(\d+)\/fdinfo \1\n$/);
});

test('files and links come back as they were put, while a writer stands still', async () => {
  const files = filesOf({
    'p/empty': '',
    'p/a b/é\n.txt': randomBytes(200_001).fill(0, 0, 4),
    [`p/${'n'.repeat(255)}`]: 'long',
  });
  const links = new Map([['p/out', '/etc/hostname']]);
  await sandbox.put('/work', files, { links });
  const writer = sandbox.spawn({ argv: ['bash', '-c', 'echo; until [ -e /tmp/stop ]; do :; done; echo resumed'] });
  await once(writer.stdout, 'readable');
  const port = await sandbox.take('/work/p');
  expect([under('p', port.files), port.links]).toEqual([files, new Map([['out', '/etc/hostname']])]);
  const states = await bash('cat /proc/[0-9]*/stat', { asRoot: true, pausesOthers: true });
  expect(states.stdout.toString()).toMatch(/\(bash\) T/);
  await bash('touch /tmp/stop');
  expect((await buffer(writer.stdout)).toString()).toBe('\nresumed\n');
  await expect(sandbox.put('/work', filesOf({ big: Buffer.alloc(2 ** 25) }))).rejects.toThrow('No space left');
});

test('a program starts although others have taken every process', async () => {
  const crowd = sandbox.spawn({ argv: ['bash', '-c', '/probe fork 999; exec /probe fork 999'] });
  await buffer(crowd.stdout);
  const filler = sandbox.spawn({ argv: ['sleep', '99'] });
  const runs = await Promise.all([1, 2, 3].map(() => sandbox.run({ argv: ['sleep', '0.2'], asRoot: true })));
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect((await filler.exit).signal).toBe('SIGKILL');
});
