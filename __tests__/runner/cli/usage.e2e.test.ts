import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite } from '../../support/suites.ts';

const folder = scratch({ 'busy/notes.txt': 'mine' });
const out = join(folder, 'run');
const NO_ENGINE = { env: { DOCKER_HOST: `unix://${folder}/none.sock` } };

test('list needs no engine', async () => {
  const suite = demoSuite(
    'python',
    { task: { 'task.json': { tier: 'hard' }, 'solution/main.mjs': '' } },
    { 'library.json': { category: 'Text' } },
  );
  expect(await portjudgeJson(['list', suite], NO_ENGINE)).toMatchObject({
    tasks: [{ id: 'demo/lib/task', tier: 'hard', category: 'Text', hidden: 2, hasSolution: true }],
  });
});

test.each([
  [['rnu'], 'Did you mean run?'],
  [['run', 'py2js', '--agent', 'nop'], 'Missing required argument: out'],
  [['run', 'py2js', '--agent', 'nop', '--out', out, '--jbos', '2'], 'Unknown argument: jbos'],
  [
    ['run', 'py2js', '--agent', 'nop', '--out', out, '--jobs', '0'],
    '--jobs: expected a whole number from 1, found "0"',
  ],
  [['run', 'py2js', '--agent', 'nop', '--out', out, '--label', 'x'], '--label: expected KEY=VALUE'],
  [['run', 'py2js', '--agent', 'nop', '--out', ''], '--out: expected a value'],
  [['sweep', 'a.yaml', 'redis://:sesame@127.0.0.1'], 'Unknown argument: redis://:…@127.0.0.1'],
  [['worker', '--queue', 'redis://127.0.0.1:1#sesame@127.0.0.1'], '--queue: expected a URL'],
  [['run', 'py2js', '--agent', 'refrence', '--out', out], 'did you mean "reference"?'],
  [['run', 'py2js', '--agent', 'script', '--script', join(folder, 'a.sh'), '--out', out], 'a.sh: expected this file'],
  [['run', 'py2js', '--agent', 'nop', '--out', join(folder, 'busy'), '--fresh'], 'busy: expected a run folder'],
  [['judge', 'py2js', '--submissions', join(folder, 'none'), '--out', out], 'none: expected a folder'],
  [
    ['run', demoSuite('python', { task: { 'cases.jsonl': '{' } }), '--agent', 'nop', '--out', out],
    'cases.jsonl:1: expected valid JSON',
  ],
])('bad usage exits 2 before anything runs: %j', async (args, message) => {
  const { exitCode, stdout, stderr } = await portjudge([...args, '--json'], NO_ENGINE);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(JSON.parse(stdout).error.message).toContain(message);
  expect(existsSync(out)).toBe(false);
  expect(readdirSync(join(folder, 'busy'))).toEqual(['notes.txt']);
});

test('an unreachable engine gets the cause and the fix, and no stack trace', async () => {
  const { exitCode, stderr } = await portjudge(
    ['run', demoSuite('python', { task: {} }), '--agent', 'nop', '--out', out],
    NO_ENGINE,
  );
  expect(exitCode).toBe(3);
  expect(stderr).toMatch(
    /none\.sock \(DOCKER_HOST\): there is no such socket\nStart that engine. Or unset DOCKER_HOST/,
  );
  expect(stderr).not.toMatch(/^\s+at /m);
});
