import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { CLI } from '../../support/cli.ts';
import { engineProxy } from '../../support/engine-proxy.ts';
import { scratch } from '../../support/scratch.ts';
import { SHOUT } from '../../support/suites.ts';
import { containersOf, engine, faultyRun, SCORES, scoresOf, until } from './faulty-run.ts';

async function expectToResume(run: ReturnType<typeof faultyRun>) {
  const first = readFileSync(run.record('a'));
  expect(run.saved().complete).toBe(false);
  const results = await run.finish();
  expect([results.complete, scoresOf(results)]).toEqual([true, SCORES]);
  expect(readFileSync(run.record('a'))).toEqual(first);
}

test('Ctrl-C leaves no container and an unfinished run, which the same command finishes', async () => {
  const run = faultyRun();
  const command = run.start();
  await run.midway(command.pid);
  command.kill('SIGINT');
  const { exitCode, stdout, stderr } = await command;
  expect([exitCode, JSON.parse(stdout).complete]).toEqual([130, false]);
  expect(stderr).toContain('unfinished');
  expect(await containersOf(command.pid)).toEqual([]);
  await expectToResume(run);
});

test('kill -9 leaves no container running, and none at all after the next command', async () => {
  const run = faultyRun();
  const command = run.start();
  await run.midway(command.pid);
  // As if the command had died between creating a container and starting it.
  const [{ ImageID, Labels }] = await containersOf(command.pid);
  await (await engine()).createContainer({ Image: ImageID, Labels, Entrypoint: ['none'] });
  command.kill('SIGKILL');
  await command;
  await until(async () => (await containersOf(command.pid)).every(({ State }) => State !== 'running'));
  await expectToResume(run);
  expect(await containersOf(command.pid)).toEqual([]);
});

test('a run outlasts a restart of the engine, and refuses a second writer meanwhile', async () => {
  const proxy = await engineProxy();
  const run = faultyRun({ env: proxy.env });
  const command = run.start();
  await run.midway(command.pid);
  await proxy.down();
  const second = await run.start();
  expect(second.exitCode).toBe(3);
  expect(second.stderr).toContain(`Another portjudge (process ${command.pid}) is already writing to ${run.out}`);
  await proxy.up();
  const { exitCode, stdout, stderr } = await command;
  await proxy.down();
  expect(stderr).toContain('Trying again');
  expect([exitCode, scoresOf(JSON.parse(stdout))]).toEqual([0, SCORES]);
  expect(await containersOf(command.pid)).toEqual([]);
});

/** Runs the command with room for 512 KB. Where no file system may be mounted, that is a limit on each file instead. */
async function withLittleRoom(disk: string, args: string[]) {
  const command = [disk, process.execPath, CLI, ...args];
  const mount = 'mount -t tmpfs -o size=512k tmpfs "$0"';
  if ((await execa('unshare', ['--mount', 'sh', '-c', mount, disk], { reject: false })).failed) {
    return {
      ...(await execa('sh', ['-c', 'ulimit -f 512; exec "$@"', ...command], { reject: false })),
      cause: 'EFBIG',
    };
  }
  // The mount exists only in the command's own namespace, so its content is copied to the folder that it covers.
  const script = `cd "$0"; ${mount}; "$@"; code=$?; cp -a "$0/run" .; exit $code`;
  return {
    ...(await execa('unshare', ['--mount', 'sh', '-c', script, ...command], { reject: false })),
    cause: 'The disk is full',
  };
}

test('a full disk stops the run with what is finished intact', async () => {
  const disk = scratch();
  const ports = { 'demo/lib/b/main.mjs': SHOUT.javascript, 'demo/lib/b/table': 'x'.repeat(2 ** 20) };
  const run = faultyRun({ out: join(disk, 'run'), ports });
  const { exitCode, stderr, cause } = await withLittleRoom(disk, run.args);
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining(cause)]);
  expect(readdirSync(join(run.out, 'attempts/demo/lib/b'))).toEqual([]);
  await expectToResume(run);
});
