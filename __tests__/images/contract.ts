import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { CpuSlots } from '../../images/host/cpu.ts';
import { PROBE_PATH, probeRecipe } from '../../images/probe/recipe.ts';
import { DEBIAN } from '../../images/recipes/recipe.ts';
import type { Sandbox, Sandboxes } from '../../images/sandboxes.ts';
import { filesOf, under } from '../../specs/files/folder.ts';

/** Debian's shell and tools, and the probe as a program that passes limits on request. */
export const CONTRACT_RECIPE = {
  name: 'test-contract',
  from: DEBIAN,
  copy: [{ from: probeRecipe(), path: PROBE_PATH, into: '/' }],
};

/**
 * What any sandbox must do. Call it in a `describe`, with a function that gives the sandboxes under test.
 * `slowness` stretches the short wall limits, which starting a program uses up under emulation.
 */
export function sandboxContract(sandboxes: () => Pick<Sandboxes, 'open'>, { slowness = 1 } = {}) {
  let sandbox: Sandbox;
  const open = () =>
    sandboxes().open(CONTRACT_RECIPE, {
      role: 'test',
      memoryMb: 256,
      processes: 64,
      folders: { '/work': { sizeMb: 16, writable: true }, '/given': { sizeMb: 1 } },
    });
  const bash = (script: string, command = {}, stdin?: Buffer) =>
    sandbox.run({ argv: ['bash', '-c', script], ...command }, stdin);

  beforeAll(async () => void (sandbox = await open()));
  afterEach(async () => expect((await bash('echo alive', { alone: true })).stdout.toString()).toBe('alive\n'));
  afterAll(() => sandbox.close());

  test('a program is unprivileged, has no network, and writes only where it was allowed to', async () => {
    await sandbox.put('/given', filesOf({ file: 'ours' }), { asRoot: true });
    const { stdout } = await bash(`id -u; grep -E 'NoNewPrivs|CapEff' /proc/self/status; /probe networks
    /probe writable /tmp /dev/shm /dev/mqueue; echo theirs >/given/file; rm -f /given/file; cat /given/file`);
    expect(stdout.toString()).toMatch(/^1000\nCapEff:\s0+\nNoNewPrivs:\s1\nloopback only\n\/work\nours$/);
  });

  test('sandboxes share nothing, and a closed one rejects with the reason', async () => {
    const other = await open();
    await bash('touch /work/mine /tmp/mine');
    expect((await other.expect({ argv: ['find', '/work', '/tmp', '-type', 'f'] })).toString()).toBe('');
    await bash('rm /work/mine');
    const sleeping = other.run({ argv: ['sleep', '99'] });
    other.close(new Error('enough'));
    other.close();
    await expect(sleeping).rejects.toThrow('enough');
    expect(other.failure.message).toBe('enough');
  });

  test('time spent waiting for a CPU is not wall time', async () => {
    const onOneCore = (...argv) => ['taskset', '-c', core, ...argv];
    const core = /\d+/.exec((await bash('grep Cpus_allowed_list /proc/self/status')).stdout)[0];
    const rivals = Array.from({ length: 7 }, () =>
      sandbox.spawn({ argv: onOneCore('bash', '-c', 'echo; while :; do :; done') }),
    );
    await Promise.all(rivals.map(({ stdout }) => once(stdout, 'data')));
    // The loop ends once it has had a third of its wall limit in CPU time, which takes eight times as long beside seven rivals.
    const work = `until read -a stat </proc/$$/stat; ((stat[13] + stat[14] >= ${20 * slowness})); do :; done`;
    const execution = await sandbox.run({
      argv: onOneCore('bash', '-c', work),
      limits: { cpuSeconds: 5 * slowness, wallSeconds: 0.6 * slowness },
    });
    for (const rival of rivals) rival.kill();
    expect(execution).toMatchObject({ code: 0, stoppedBy: undefined });
    expect(execution.wallMs).toBeGreaterThan(600 * slowness);
  });

  test('a program that sleeps lends out its CPU slot', async () => {
    const cpu = new CpuSlots(1);
    const limits = { wallSeconds: 30 };
    const sleeper = cpu.one(() => bash('mkfifo /tmp/bell; read </tmp/bell', { limits }));
    await cpu.one(() => bash('until [ -p /tmp/bell ]; do sleep 0.01; done; echo >/tmp/bell', { limits }));
    expect(await sleeper).toMatchObject({ code: 0, stoppedBy: undefined });
  });

  test('wall clocks stand still while they are paused', async () => {
    const sleep = (seconds) => sandbox.run({ argv: ['sleep', seconds], limits: { wallSeconds: 0.1 * slowness } });
    const resume = sandbox.pauseClocks();
    expect(await sleep(String(0.5 * slowness))).toMatchObject({ code: 0, stoppedBy: undefined });
    resume();
    expect(await sleep('20')).toMatchObject({ stoppedBy: 'wall-time' });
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
    await expect(sandbox.run({ argv: ['/missing'], restricted: true })).rejects.toThrow('No such file');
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
    ['wall-time', 'for n in {1..20}; do /probe spin 20 & done; wait', { wallSeconds: 0.2 }],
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

  test.each(['fork', 'exec', 'socket'])('the filter names a %s', async (call) => {
    expect(await sandbox.run({ argv: ['/probe', call, '1'], restricted: true })).toMatchObject({ forbiddenCall: call });
  });

  test('forbidden calls are charged to their own programs, in a long queue of honest ones', async () => {
    const calls = Array.from({ length: 30 }, (_, index) => [undefined, 'fork', undefined, 'exec', 'socket'][index % 5]);
    const runs = calls.map((call) =>
      sandbox.run({
        argv: call ? ['/probe', call, '1'] : ['/usr/bin/id', '-u'],
        restricted: true,
        limits: { cpuSeconds: 5 },
      }),
    );
    expect((await Promise.all(runs)).map(({ forbiddenCall }) => forbiddenCall)).toEqual(calls);
  });

  test('a restricted program is unprivileged, and leaves the supervisor as it was', async () => {
    const argv = [
      '/usr/bin/grep',
      '-hE',
      '^(Uid|CapEff|Seccomp:|-?[0-9])',
      '/proc/self/status',
      '/proc/self/oom_score_adj',
    ];
    const { stdout } = await sandbox.run({ argv, restricted: true });
    expect(stdout.toString()).toMatch(/^Uid:(\s1000){4}\nCapEff:\s0+\nSeccomp:\s2\n1000\n$/);
    const ours = await bash('grep -h Uid /proc/1/task/*/status | sort -u; cat /proc/1/oom_score_adj');
    expect(ours.stdout.toString()).toMatch(/^Uid:(\s0){4}\n(?!1000)-?\d+\n$/);
  });

  test('clearing ends every program and empties the folders', async () => {
    await sandbox.put('/given', filesOf({ 'deep/file': 'ours' }), { asRoot: true });
    await bash('touch /tmp/old; (while :; do : >/work/$RANDOM; done) >/dev/null 2>&1 &');
    await sandbox.clear(['/work', '/given']);
    expect((await bash('sleep 0.1; find /work /given /tmp -mindepth 1')).stdout.toString()).toBe('');
  });

  test('a restricted file that the kernel cannot load fails as the program', async () => {
    expect((await sandbox.run({ argv: ['/usr/share/doc'], restricted: true })).code).toBe(126);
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

  test('files and links come back as they were put, while a writer is paused', async () => {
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
    await bash('rm /work/big');
  });

  test('a program starts although others have taken every process', async () => {
    const hoarder = sandbox.spawn({ argv: ['bash', '-c', '/probe fork 999; exec /probe fork 999'] });
    await buffer(hoarder.stdout);
    const filler = sandbox.spawn({ argv: ['sleep', '99'] });
    const runs = await Promise.all([1, 2, 3].map(() => sandbox.run({ argv: ['sleep', '0.2'], asRoot: true })));
    expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
    expect((await filler.exit).signal).toBe('SIGKILL');
  });
}
