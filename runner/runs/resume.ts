import { LastingError } from '../../specs/errors.ts';
import type { AttemptResult } from '../../specs/results/attempt.ts';
import type { StoredAgent } from '../agents/agent.ts';
import { storedWork, type Work } from '../agents/work.ts';
import type { Job } from './attempt.ts';
import type { Executor } from './executor.ts';
import { attemptFolder, ATTEMPTS_FOLDER, readRecord, UNFINISHED_FOLDER } from './folder.ts';
import { portsDigest, readWork } from './work-files.ts';

/** What an attempt starts from: the port that is handed in, or what the agent has done on this very task. */
export function savedWork(run: string, { task, attempt }: Job, stored: StoredAgent | undefined): Work | undefined {
  if (stored) return storedWork(stored.port(task, attempt));
  return [UNFINISHED_FOLDER, ATTEMPTS_FOLDER]
    .map((area) => readWork(attemptFolder(run, task.id, attempt, area)))
    .find((found) => found?.task === task.digest)?.work;
}

/** The attempt's stored result, if the task, the ports and the judge are all as they were. An `error` never stands. */
export async function standingResult(
  run: string,
  job: Job,
  stored: StoredAgent | undefined,
  executor: Executor,
): Promise<AttemptResult | undefined> {
  const record = readRecord(run, job.task.id, job.attempt);
  if (record === undefined || record.result.verdict === 'error' || record.basis.task !== job.task.digest) return undefined;
  const work = savedWork(run, job, stored);
  if (work === undefined || portsDigest(work) !== record.basis.ports) return undefined;
  try {
    return (await executor.judgeDigest(job.task)) === record.basis.judge ? record.result : undefined;
  } catch (error) {
    // The attempt will meet the same fault, and record it.
    if (error instanceof LastingError) return undefined;
    throw error;
  }
}
