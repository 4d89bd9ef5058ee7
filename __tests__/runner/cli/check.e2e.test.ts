import { readdirSync } from 'node:fs';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../support/suites.ts';

const task = `${demoSuite('python', { shout: { 'cases.jsonl': [...WORDS, WORDS[4]] } })}/lib/shout`;
const wrongOnEel = scratch({ 'main.mjs': `if (process.argv[2] !== 'eel') ${SHOUT.javascript}` });

test('a right port exits 0, and nothing is written', async () => {
  const cwd = scratch({ 'main.rs': SHOUT.rust });
  const { exitCode, stdout } = await portjudge(['check', `${task}/`, '.', '--target=rust'], { cwd });
  expect([exitCode, stdout]).toEqual([0, 'demo/lib/shout in rust: pass (hidden 2/2, visible 4/4)']);
  expect(readdirSync(cwd)).toEqual(['main.rs']);
});

test('a wrong port exits 1 and shows its hidden case', async () => {
  const { exitCode, stdout } = await portjudge(['check', task, wrongOnEel]);
  expect(exitCode).toBe(1);
  expect(stdout).toMatch(/^line 5: wrong-output\n +args +\["eel"\].*expected +EEL.*wrong-output \(hidden 1\/2/s);
});

test.each([
  ['a visible case', 1, 'pass'],
  ['a hidden case', 5, 'wrong-output'],
  ['the repeat of one', 7, 'wrong-output'],
])('--case judges %s alone', async (_, line, verdict) => {
  const exitCode = verdict === 'pass' ? 0 : 1;
  expect(await portjudgeJson(['check', task, wrongOnEel, `--case=${line}`], { exitCode })).toMatchObject({
    verdict,
    total: 1,
  });
});

test.each([
  [[task, wrongOnEel, '--case=8'], 'cases.jsonl: --case 8: expected the line of a case'],
  [[task, `${wrongOnEel}/main.mjs`], 'expected the folder of a port'],
  [['py2js/base58/encod', wrongOnEel], 'did you mean "base58/encode"?'],
  [['py2js', wrongOnEel], 'expected a task as <suite>/<library>/<task>'],
  [[task, wrongOnEel, '--target=cobol'], '--target: expected javascript or rust'],
])('bad input %# exits 2', async (args, message) => {
  expect(await portjudge(['check', ...args])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(message) });
});
