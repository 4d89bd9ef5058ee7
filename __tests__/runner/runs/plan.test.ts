import { planRun } from '../../../runner/runs/plan.ts';
import { probesFor, setupOf, storedSetup } from '../../../runner/runs/setup.ts';
import { loadTasks } from '../../../runner/targets/tasks.ts';
import { demoSuite } from '../../support/suites.ts';

const TASKS = loadTasks([demoSuite('python', { a: {}, b: {}, c: {} })]);
const SAMPLED = storedSetup({ name: 'generations', stored: { count: ({ name }) => ({ a: 3, b: 2, c: 0 })[name] } });

const attemptsWith = (options) =>
  planRun(TASKS, SAMPLED, { out: 'run', ...options }).tasks.map(({ attempts }) => attempts);

test('a task without samples weighs as much as those with the most, unless it is left out', () => {
  expect(attemptsWith({})).toEqual([3, 2, 3]);
  expect(attemptsWith({ onlySubmitted: true })).toEqual([3, 2]);
  expect(attemptsWith({ attempts: 1 })).toEqual([1, 1, 1]);
});

test('a suite’s number of probes is the default, and part of the run’s identity', async () => {
  const tasks = TASKS.map((task) => ({ ...task, suite: { ...task.suite, probes: 7 } }));
  const probeWith = async (options) => {
    const setup = await setupOf({ agent: 'bash', model: 'openai/m', ...options });
    return [probesFor(setup, tasks[0]), planRun(tasks, setup, { out: 'run' }).config.probe];
  };
  expect([await probeWith({}), await probeWith({ probe: 0 })]).toEqual([
    [7, 7],
    [0, 0],
  ]);
});
