import { resolve } from 'node:path';
import { showAttempt } from '../../../runner/reports/attempt.ts';
import { redactRun } from '../../../runner/reports/publish/redact.ts';
import { loadRuns } from '../../../runner/reports/stored/load.ts';
import { manifestOf, planRun } from '../../../runner/runs/plan.ts';
import { setupOf } from '../../../runner/runs/setup.ts';
import { loadTasks } from '../../../runner/targets/tasks.ts';
import { packagePath } from '../../../specs/package.ts';
import { attemptOf, writeRun } from '../../support/runs.ts';

const task = 'demo/lib/a';

test.each([
  [undefined, task],
  [{ demo: resolve('my suites/first') }, 'my suites/first/lib/a'],
  [{ demo: '/elsewhere/first' }, '/elsewhere/first/lib/a'],
])('with the suites at %j, check and shell are given %s', (suiteFolders, argument) => {
  const run = writeRun([attemptOf('lib/a', 1, { files: { 'port/main.mjs': '' } })], { manifest: { suiteFolders } });
  expect(showAttempt({ run, task }).commands).toEqual([
    ['check', argument, `${run}/attempts/${task}/1/port`],
    ['shell', argument, '--from', run],
  ]);
  expect(redactRun(loadRuns([run])[0]).manifest).not.toHaveProperty('suiteFolders');
});

test('no command is offered for an attempt that left no port', () => {
  const run = writeRun([attemptOf('lib/a', 0, { verdict: 'no-submission' })]);
  expect(showAttempt({ run, task }).commands).toEqual([]);
});

test('a manifest records the folders of the suites that are not bundled', async () => {
  const folder = packagePath('examples/suite');
  const plan = planRun(loadTasks([folder, 'c2rust']), await setupOf({ agent: 'nop' }), { out: '' });
  expect(Object.values(manifestOf(plan, {}, 'now').suiteFolders)).toEqual([folder]);
});
