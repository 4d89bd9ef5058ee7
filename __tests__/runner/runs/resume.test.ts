import { attemptFolder, journalPath, UNFINISHED_FOLDER } from '../../../runner/runs/folder.ts';
import { JournalFile } from '../../../runner/runs/journal/file.ts';
import { digestOfJudgeAt } from '../../../runner/runs/judge-code.ts';
import { judgedOutcome } from '../../../runner/runs/outcome.ts';
import { manifestOf, planRun } from '../../../runner/runs/plan.ts';
import { savedWork, standingResult } from '../../../runner/runs/resume.ts';
import { setupOf } from '../../../runner/runs/setup.ts';
import { costCapFor, withinCap } from '../../../runner/runs/sweep/sweep.ts';
import { filesOfWork, storedWork } from '../../../runner/runs/work.ts';
import { RunWriter } from '../../../runner/runs/writer.ts';
import { loadTasks } from '../../../runner/targets/tasks.ts';
import { filesOf, writeFolderAtomically } from '../../../specs/files/folder.ts';
import { EMPTY_PORT } from '../../../specs/port.ts';
import { attemptOf } from '../../support/runs.ts';
import { scratch, writeTree } from '../../support/scratch.ts';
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
  const setup = { agent: {}, limits: {}, openLimits: [], identity: { agent: 'bash' } };
  const plan = planRun([task], setup, { out: scratch() });
  const writer = new RunWriter(plan);
  const judgements = [{ score: attemptOf('lib/a', 10), failures: [], cases: [], buildLog: '' }];
  if (judged) await writer.saveAttempt(job, judgedOutcome(job, { work: judged, judgements }, 'judge', 1));
  if (checkpoint)
    await writeFolderAtomically(attemptFolder(plan.out, task.id, 1, UNFINISHED_FOLDER), filesOfWork(checkpoint));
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
  const killed = await planWith({});
  const journal = new JournalFile(journalPath(killed.out, task.id, 1));
  for (const cost of [4, 8]) {
    await journal.append({ type: 'start', basis: { task: `for ${cost}` } });
    const usage = { inputTokens: 1, outputTokens: 1, cost };
    await journal.append({ type: 'call', round: 0, caller: 'agent', request: { parts: [] }, usage });
  }
  expect(costCapFor([...plans, killed], 100).spent).toBe(15);
});

test('a cost cap lets a killed attempt use the rest of its budget, and keeps what an earlier brief cost', async () => {
  const plan = { ...(await planWith({})), settings: { maxCost: 4 } };
  const journal = new JournalFile(journalPath(plan.out, task.id, 1));
  const pay = (cost) => {
    const usage = { inputTokens: 1, outputTokens: 1, cost };
    return journal.append({ type: 'call', round: 0, caller: 'agent', request: { parts: [] }, usage });
  };
  for (const digest of ['earlier', task.digest]) {
    await journal.append({ type: 'start', basis: { task: digest } });
    await pay(3);
  }
  const costCap = costCapFor([plan], 7);
  await withinCap(costCap, plan, job, () => pay(1));
  expect([costCap.hasRefused, costCap.spent]).toEqual([false, 7]);
});

test('a run that version 0.1.0 made with a bundled scaffold is resumed, and one with another version is not', async () => {
  const plan = planRun([task], await setupOf({ agent: 'mini-swe-agent', model: 'openai/m' }), { out: scratch() });
  const open = (digest: string) => {
    const config = { ...plan.config, scaffold: { version: '2.4.6', digest } };
    writeTree(plan.out, { 'manifest.json': manifestOf({ ...plan, config }, {}, new Date().toISOString()) });
    new RunWriter(plan).close();
  };
  expect(() => open('6f7834b4234799872a25f20279ead6cd34788b69bb877e1775eea6d2eb5484a4')).not.toThrow();
  expect(() => open('another')).toThrow('another configuration (scaffold');
});

test('the judge’s digest follows its code, and not the leftovers of a deleted file', () => {
  const code = { 'package.json': { dependencies: {} }, 'dist/runner/judge/a.js': 'one', 'oracle/b.py': 'two' };
  const digestWith = (files) => digestOfJudgeAt(scratch({ ...code, ...files }));
  expect(digestWith({ 'runner/judge/a.ts': '', 'dist/runner/judge/gone.js': '' })).toBe(digestWith({}));
  expect(digestWith({ 'dist/runner/reports/c.js': '' })).toBe(digestWith({}));
  expect(digestWith({ 'dist/runner/judge/a.js': 'changed' })).not.toBe(digestWith({}));
  expect(digestWith({ 'oracle/b.py': 'changed' })).not.toBe(digestWith({}));
  expect(digestWith({ 'images/supervisor/seccomp.c': 'changed' })).not.toBe(digestWith({}));
});
