import { ifLasting } from '../../specs/errors.ts';
import type { AttemptResult } from '../../specs/results/attempt.ts';
import type { Job } from './job.ts';
import type { Executor } from './executor.ts';
import { attemptFolder, readRecord, UNFINISHED_FOLDER } from './folder.ts';
import type { Plan } from './plan.ts';
import { portsDigest, readWork, storedWork, type Work } from './work.ts';

/** The port that is handed in, or the work in the attempt's folder. Work that is under way is in the journal. */
export function savedWork({ out, setup: { agent }, workFromElsewhere }: Plan, job: Job): Work | undefined {
  const { task, attempt } = job;
  if (agent.stored) return storedWork(agent.stored.port(task, attempt));
  if (workFromElsewhere) return workFromElsewhere(job);
  const judged = readWork(attemptFolder(out, task.id, attempt));
  return judged?.isFinished ? judged : (readWork(attemptFolder(out, task.id, attempt, UNFINISHED_FOLDER)) ?? judged);
}

/** Whether the job is sure to call no agent. After a change to its task, that is known only once the brief is written. */
export function isPaidFor({ task, saved }: Job): boolean {
  return saved?.isFinished === true && (saved.basis === undefined || saved.basis.task === task.digest);
}

/** The attempt's stored result, if the task, the ports and the judge are all as they were. An `error` never stands. */
export async function standingResult(plan: Plan, job: Job, executor: Executor): Promise<AttemptResult | undefined> {
  const record = readRecord(plan.out, job.task.id, job.attempt);
  if (record === undefined || record.result.verdict === 'error' || record.basis.task !== job.task.digest)
    return undefined;
  if (job.curve !== undefined && job.curve !== record.basis.curve) return undefined;
  // Reports group by these, and they are no part of the digest, so that a new tier calls no agent.
  if (record.result.tier !== job.task.tier || record.result.category !== job.task.library.category) return undefined;
  const work = savedWork(plan, job);
  if (work === undefined || portsDigest(work) !== record.basis.ports) return undefined;
  // After a fault the attempt is done again, meets the same fault, and records it.
  const judge = await executor.judgeDigest(job.task).catch(ifLasting(() => undefined));
  return judge !== undefined && judge === record.basis.judge ? record.result : undefined;
}
