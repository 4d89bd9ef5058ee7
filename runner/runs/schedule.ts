import type { LimitFunction } from 'p-limit';
import { HaltError } from '../../specs/errors.ts';
import { attemptName, type AttemptResult } from '../../specs/results/attempt.ts';
import type { Results } from '../../specs/results/run.ts';
import { counted } from '../../specs/visible.ts';
import type { Job } from './job.ts';
import { watchedJournal } from './attempt-events.ts';
import { currencyOf } from './currency.ts';
import type { ProgressEvent } from './events.ts';
import type { Executor } from './executor.ts';
import { journalPath } from './folder.ts';
import { JournalFile } from './journal/file.ts';
import { Journal } from './journal/journal.ts';
import { jobsOf, manifestOf, type Plan } from './plan.ts';
import { savedWork, standingResult } from './resume.ts';
import { summarize } from './summary.ts';
import type { RunWriter } from './writer.ts';

const SETUP_ERRORS_TO_HALT = 3;

/** What a run needs around it. Several runs may share the slots. */
export interface RunContext {
  executor: Executor;
  slots: LimitFunction;
  /** Aborting it ends the run, which then stands as unfinished. */
  signal: AbortSignal;
  /** Called with the first fault that stops the run, in order to abort `signal`. */
  stop: (reason: unknown) => void;
  onEvent: (event: ProgressEvent) => void;
  /** Wraps each attempt, and may put it off. One that it does not carry out is left for a later command. */
  gate?: (job: Job, carryOut: () => Promise<AttemptResult>) => Promise<AttemptResult | undefined>;
  /** Put before the name of each step, to tell the runs of a sweep apart. */
  prefix?: string;
}

function summaryOf({ verdict, passed, total }: AttemptResult): string {
  return total > 0 ? `${verdict} ${passed}/${total}` : verdict;
}

function pathOf({ out }: Plan, { task, attempt }: Job): string {
  return journalPath(out, task.id, attempt);
}

/**
 * Stops a run whose first attempts all failed for their set-up, since the rest would do the same.
 * One attempt that is scored, or one answer in an attempt under way, shows that the fault lies with those tasks alone.
 */
function haltIfSetupIsBroken(plan: Plan, jobs: Job[], results: (AttemptResult | undefined)[]): void {
  const ended = results.filter((result) => result !== undefined);
  if (ended.length < Math.min(SETUP_ERRORS_TO_HALT, jobs.length) || !ended.every(({ isSetupError }) => isSetupError))
    return;
  // Answers prove nothing where the failed attempts had them too, and then lost their ports.
  const lostTheirPorts = ended.every(({ usage }) => usage?.steps);
  if (!lostTheirPorts && jobs.some((job) => new Journal(new JournalFile(pathOf(plan, job))).progress.usage.steps))
    return;
  const cause = `The first ${counted(ended.length, 'attempt')} could not be scored. ${ended[0]?.error}`;
  throw new HaltError(cause, 'Once that is mended, repeat the command. A changed agent or profile needs --fresh.');
}

async function carryOut(plan: Plan, writer: RunWriter, context: RunContext, job: Job): Promise<AttemptResult> {
  context.signal.throwIfAborted();
  const name = (context.prefix ?? '') + attemptName({ ...job, task: job.task.id });
  context.onEvent({ type: 'step-started', name });
  const journal = watchedJournal(pathOf(plan, job), { run: plan.out, name }, context.onEvent);
  const outcome = await context.executor.execute(job, journal);
  const { result } = outcome.record;
  await writer.saveAttempt(job, outcome);
  if (journal.exists) await journal.append({ type: 'verdict', result });
  await context.executor.release?.(job);
  context.onEvent({ type: 'step-ended', name, summary: summaryOf(result), isGood: result.verdict === 'pass' });
  context.onEvent({ type: 'attempt-ended', run: plan.out, result });
  return result;
}

/** Does the attempts of a run that its folder does not hold yet. A run that is stopped resolves, as unfinished. */
export async function scheduleRun(plan: Plan, writer: RunWriter, context: RunContext): Promise<Results> {
  const { executor, slots, signal, onEvent, gate = (_job, go) => go() } = context;
  const startedAt = new Date().toISOString();
  const jobs = jobsOf(plan);
  const lacksWork = (job: Job): boolean => !savedWork(plan, job)?.isFinished;
  await executor.prepare({
    tasks: plan.tasks.map(({ task }) => task),
    createdAt: writer.earlier?.createdAt ?? startedAt,
    callsAgent: plan.setup.agent.start !== undefined && (plan.isFresh || jobs.some(lacksWork)),
  });
  if (plan.isFresh) await writer.clear();

  const results = await Promise.all(jobs.map((job) => standingResult(plan, job, executor)));
  const open = jobs.map((job, index) => ({ job, index })).filter(({ index }) => results[index] === undefined);
  const reused = jobs.length - open.length;
  const save = async (): Promise<Results> => {
    const attempts = results.filter((result) => result !== undefined);
    const complete = attempts.length === jobs.length;
    const current: Results = {
      format: 1,
      complete,
      config: plan.config,
      summary: summarize(attempts, reused),
      attempts,
    };
    await writer.saveManifest(
      manifestOf(plan, { ...writer.earlier?.images, ...executor.images() }, startedAt, writer.earlier),
    );
    await writer.saveResults(current);
    return current;
  };

  await save();
  for (const { job } of open) await writer.retract(job);
  if (reused > 0)
    onEvent({ type: 'notice', message: `Reusing ${counted(reused, 'finished attempt')} from ${plan.out}.` });
  const currency = currencyOf(plan.config);
  onEvent({ type: 'run-started', run: plan.out, currency, reused: results.filter((result) => result !== undefined) });
  onEvent({ type: 'steps-planned', count: open.length });
  // Every task has its first attempt before any has its second, so a run that is cut short is still a fair sample.
  await slots.map(
    open.toSorted((a, b) => a.job.attempt - b.job.attempt),
    async ({ job, index }) => {
      if (signal.aborted) return;
      try {
        const loaded = { ...job, saved: savedWork(plan, job) };
        results[index] = await gate(loaded, () => carryOut(plan, writer, context, loaded));
        if (results[index]?.isSetupError) haltIfSetupIsBroken(plan, jobs, results);
      } catch (error) {
        context.stop(error);
      }
    },
  );
  return save();
}
