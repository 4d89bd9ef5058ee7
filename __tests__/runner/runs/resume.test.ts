import { storedWork } from '../../../runner/agents/work.ts';
import { judgedOutcome } from '../../../runner/runs/outcome.ts';
import { planRun } from '../../../runner/runs/plan.ts';
import { savedWork, standingResult } from '../../../runner/runs/resume.ts';
import { purseFor } from '../../../runner/runs/sweep/sweep.ts';
import { RunWriter } from '../../../runner/runs/writer.ts';
import { loadTasks } from '../../../runner/targets/tasks.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { EMPTY_PORT } from '../../../specs/port.ts';
import { attemptOf } from '../../support/runs.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite } from '../../support/suites.ts';

const [task] = loadTasks([demoSuite('python', { a: { 'task.json': { tier: 'easy' } } })]);
const job = { task, attempt: 1 };
const executor = { judgeDigest: () => Promise.resolve('judge') };

function workOf(code, cost = 0) {
  const port = { ...EMPTY_PORT, files: filesOf({ 'main.mjs': code }) };
  return { ...storedWork(port), rounds: [{ port, usage: { inputTokens: 1, outputTokens: 1, cost } }] };
}

/** The plan of a run whose folder holds this judged work, this checkpoint, or both. */
async function planWith({ judged, checkpoint }) {
  const plan = planRun([task], { kind: 'working', identity: { agent: 'bash' } }, { out: scratch() });
  const writer = new RunWriter(plan.out, plan.config, false);
  const judgements = [{ score: attemptOf('lib/a', 10), failures: [], buildLog: '' }];
  if (judged) await writer.saveAttempt(job, judgedOutcome(job, { work: judged, judgements }, 'judge', 1));
  if (checkpoint) await writer.checkpoint(job, checkpoint);
  writer.close();
  return plan;
}

test('a checkpoint that a kill left beside a verdict does not unseat it', async () => {
  const plan = await planWith({ judged: workOf('right'), checkpoint: storedWork(EMPTY_PORT) });
  expect(await standingResult(plan, job, executor)).toMatchObject({ verdict: 'pass' });
});

test('a new tier or category replaces the result, but keeps the work', async () => {
  const plan = await planWith({ judged: workOf('right') });
  for (const change of [{ tier: 'hard' }, { library: { ...task.library, category: 'Text' } }]) {
    const changed = { ...job, task: { ...task, ...change } };
    expect(await standingResult(plan, changed, executor)).toBeUndefined();
    expect(savedWork(plan, changed).isFinished).toBe(true);
  }
});

test('rejudging follows the ports of the run that it reads', async () => {
  const plan = await planWith({ judged: workOf('old') });
  const reading = (code) => ({ ...plan, workFromElsewhere: () => workOf(code) });
  expect(await standingResult(reading('old'), job, executor)).toMatchObject({ verdict: 'pass' });
  expect(await standingResult(reading('new'), job, executor)).toBeUndefined();
});

test('a cost cap counts work that was paid for but not judged', async () => {
  const plans = [await planWith({ judged: workOf('a', 1) }), await planWith({ checkpoint: workOf('b', 2) })];
  expect(purseFor(plans, 10).spent).toBe(3);
});
