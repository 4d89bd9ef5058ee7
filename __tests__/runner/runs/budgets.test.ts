import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dryRun } from '../../../runner/runs/dry-run.ts';
import { limitsFor, setupOf } from '../../../runner/runs/setup.ts';
import { loadTasks } from '../../../runner/targets/tasks.ts';
import { demoSuite } from '../../support/suites.ts';

const BUDGETS = { maxSteps: 2000, agentTimeout: 9000, commandTimeout: 300 };
const AGENT = { agent: 'bash', model: 'openai/any' };

function suiteWith(budgets: object | undefined, name = 'demo') {
  const folder = demoSuite('python', { t: {} });
  const file = { format: 1, name, source: 'python', target: 'javascript', budgets };
  writeFileSync(join(folder, 'suite.json'), JSON.stringify(file));
  return folder;
}

test('a suite’s budgets take the place of our defaults, and flags take theirs', async () => {
  const suites = [suiteWith(BUDGETS)];
  const settings = { ...AGENT, agentTimeout: 5 };
  const expected = { ...BUDGETS, agentTimeout: 5 };
  expect(limitsFor(await setupOf(settings), loadTasks(suites)[0])).toMatchObject(expected);
  expect((await dryRun({ suites, ...settings })).config).toMatchObject(expected);
});

test('a protocol’s time-out stands', async () => {
  const { config } = await dryRun({ suites: [suiteWith(BUDGETS)], ...AGENT, protocol: 'repozero' });
  expect(config).toMatchObject({ commandTimeout: 60, maxSteps: 2000 });
});

test('suites that disagree are each recorded', async () => {
  const { config } = await dryRun({ suites: [suiteWith(BUDGETS), suiteWith(undefined, 'plain')], ...AGENT });
  expect(config.maxSteps).toEqual({ demo: 2000, plain: 500 });
});
