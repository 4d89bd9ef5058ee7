import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cases } from '../../../../runner/authoring/cases/cases.ts';
import { packagePath } from '../../../../specs/package.ts';
import { portjudge, portjudgeJson } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../../support/suites.ts';

const GENERATOR = `from inputs import WORDS
VISIBLE = [{"args": [word]} for word in "abcd"]
def cases(rng):
    print("noise")
    while True:
        yield {"args": [rng.choice(WORDS)]}
`;

const INPUTS = { 'inputs.py': 'WORDS = "ant bee eel fox gnu hen".split()\n' };

const QUICK = ['--runs', '3', '--count', '3'];

function casesIn(suite: string, task: string) {
  const lines = readFileSync(join(suite, task, 'cases.jsonl'), 'utf8').trimEnd();
  return lines.split('\n').map((line) => JSON.parse(line));
}

test('mints a suite that keeps the visible cases, avoids the hidden ones, and can be run', async () => {
  const suite = demoSuite(
    'python',
    {
      bare: {},
      broken: { 'generate.py': 'def cases(rng):\n    yield {"args": [1 / 0]}\n' },
      good: { 'generate.py': GENERATOR, 'solution/main.mjs': SHOUT.javascript },
      numeric: { 'generate.py': 'def cases(rng):\n    yield {"args": [1]}\n' },
    },
    INPUTS,
  );
  const out = join(scratch(), 'minted');
  const { tasks } = await portjudgeJson(['cases', suite, '--seed', 'secret', '--out', out, ...QUICK], { exitCode: 4 });
  expect(tasks).toMatchObject([
    { status: 'failed', problems: [expect.stringMatching(/bare\/generate\.py: expected this generator/)] },
    { status: 'failed', problems: [expect.stringContaining('generate.py:2: ZeroDivisionError')] },
    { status: 'written', hidden: 3, shared: 1 },
    { status: 'failed', problems: [expect.stringContaining('gave {"args":[1]}')] },
  ]);
  const lines = casesIn(out, 'lib/good');
  expect(lines.slice(0, 4)).toEqual(WORDS.slice(0, 4).map((line) => ({ ...line, visible: true })));
  expect(lines.slice(4)).toEqual(expect.arrayContaining([{ args: ['gnu'] }, { args: ['hen'] }]));
  expect(existsSync(join(out, 'lib/good/lock.json'))).toBe(true);

  const results = await portjudgeJson(['run', out, '--agent', 'reference', '--out', join(scratch(), 'run')]);
  expect(results.config.suites).toMatchObject([{ name: 'demo', origin: 'minted from local' }]);
  expect(results.attempts).toMatchObject([{ task: 'demo/lib/good', verdict: 'pass', total: 3 }]);

  const again = await portjudge(['cases', suite, '--seed', 'other', '--out', out]);
  expect([again.exitCode, again.stderr]).toEqual([2, expect.stringContaining('expected a new or empty folder')]);
});

test('in place, the generator decides the visible cases too', async () => {
  const suite = demoSuite('python', { good: { 'generate.py': GENERATOR } }, INPUTS);
  const { tasks } = await portjudgeJson(['cases', suite, '--seed', '1', '--in-place', ...QUICK]);
  expect(tasks).toMatchObject([{ status: 'written', hidden: 3 }]);
  expect(casesIn(suite, 'lib/good')[0]).toEqual({ args: ['a'], visible: true });
  expect((await portjudgeJson(['list', suite])).tasks).toMatchObject([{ hidden: 3, locked: true }]);
});

test('the seed "bundled" gives the committed cases, byte for byte', async () => {
  const out = scratch();
  await portjudgeJson(['cases', 'c2rust', '--only', '*cjson/minify', '--seed', 'bundled', '--out', out, '--runs', '3']);
  const [minted, committed] = [out, packagePath('suites/c2rust')].map((suite) =>
    readFileSync(join(suite, 'cjson/minify/cases.jsonl'), 'utf8'),
  );
  expect(minted).toBe(committed);
});

test('a command that is cut short keeps its finished tasks, and the same command does the rest', async () => {
  const suite = demoSuite('python', { a: { 'generate.py': GENERATOR }, b: { 'generate.py': GENERATOR } }, INPUTS);
  const options = { suites: [suite], seed: 's', runs: 3, jobs: 1, out: join(scratch(), 'minted') };
  const stop = new AbortController();
  const onEvent = ({ type }) => type === 'step-ended' && stop.abort();
  await expect(cases({ ...options, signal: stop.signal, onEvent })).rejects.toThrow();
  expect((await portjudgeJson(['list', options.out])).tasks).toMatchObject([{ id: 'demo/lib/a', hidden: 2 }]);
  await expect(cases({ ...options, seed: 'another' })).rejects.toThrow('expected a new or empty folder');

  expect((await cases(options)).tasks.map(({ reused }) => reused)).toEqual([true, undefined]);
  expect(readdirSync(options.out).sort()).toEqual(['lib', 'suite.json']);
});
