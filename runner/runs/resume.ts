import { LastingError } from '../../specs/errors.ts';
import type { AttemptResult } from '../../specs/results/attempt.ts';
import { storedWork, type Work } from '../agents/work.ts';
import type { Job } from './attempt.ts';
import type { Executor } from './executor.ts';
import { attemptFolder, ATTEMPTS_FOLDER, readRecord, UNFINISHED_FOLDER } from './folder.ts';
import type { Plan } from './plan.ts';
import { portsDigest, readWork } from './work-files.ts';

/** What an attempt starts from: the port that is handed in, or what the agent has done on this very task. */
export function savedWork({ out, agent, workFromElsewhere }: Plan, job: Job): Work | undefined {
  const { task, attempt } = job;
  if (agent.kind === 'stored') return storedWork(agent.port(task, attempt));
  if (workFromElsewhere) return workFromElsewhere(job);
  const [judged, checkpoint] = [ATTEMPTS_FOLDER, UNFINISHED_FOLDER].map((area) => {
    const found = readWork(attemptFolder(out, task.id, attempt, area));
    return found?.task === task.digest ? found.work : undefined;
  });
  // Beside finished work, a checkpoint is one that a kill left half removed.
  return judged?.isFinished ? judged : (checkpoint ?? judged);
}

/** The attempt's stored result, if the task, the ports and the judge are all as they were. An `error` never stands. */
export async function standingResult(plan: Plan, job: Job, executor: Executor): Promise<AttemptResult | undefined> {
  const record = readRecord(plan.out, job.task.id, job.attempt);
  if (record === undefined || record.result.verdict === 'error' || record.basis.task !== job.task.digest)
    return undefined;
  // Reports group by these, and they are no part of the digest, so that a new tier calls no agent.
  if (record.result.tier !== job.task.tier || record.result.category !== job.task.library.category) return undefined;
  const work = savedWork(plan, job);
  if (work === undefined || portsDigest(work) !== record.basis.ports) return undefined;
  try {
    return (await executor.judgeDigest(job.task)) === record.basis.judge ? record.result : undefined;
  } catch (error) {
    // The attempt will meet the same fault, and record it.
    if (error instanceof LastingError) return undefined;
    throw error;
  }
}
