import { messageOf, SetupError } from '../../specs/errors.ts';
import type { Files } from '../../specs/files/folder.ts';
import { formatJson } from '../../specs/files/json.ts';
import { type AttemptResult, NO_USAGE, type Score, totalUsage } from '../../specs/results/attempt.ts';
import type { AttemptRecord } from '../../specs/results/run.ts';
import type { Job } from './job.ts';
import type { JudgedWork } from './attempt.ts';
import { filesOfWork, portsDigest, type Work } from './work.ts';

export const RECORD_FILE = 'attempt.json';
export const FAILURES_FILE = 'failures.json';
export const CASES_FILE = 'cases.jsonl';
export const BUILD_LOG_FILE = 'build.log';

/** A finished attempt: its record, and the other files of its folder. */
export interface Outcome {
  record: AttemptRecord;
  files: Files;
}

const NOTHING = { passed: 0, total: 0 };
const NO_SCORE: Score = {
  verdict: 'error',
  ...NOTHING,
  dropped: 0,
  visible: NOTHING,
  repozero: NOTHING,
  violations: [],
  flags: [],
  diagnosis: null,
};

function resultOf({ task, attempt }: Job, score: Score, work: Work | undefined, seconds: number): AttemptResult {
  const rounds = work?.rounds ?? [];
  const probes = rounds.flatMap((round) => round.probes ?? []);
  return {
    task: task.id,
    attempt,
    ...score,
    tier: task.tier,
    category: task.library.category,
    usage: totalUsage(rounds),
    rounds: [],
    ending: rounds.at(-1)?.ending,
    probes: probes.length === 0 ? undefined : probes.reduce((sum, count) => sum + count),
    ...work?.calls,
    seconds: Number(seconds.toFixed(3)),
  };
}

function outcomeOf(
  { task, curve }: Job,
  result: AttemptResult,
  work: Work | undefined,
  judge: string,
  texts: Record<string, string>,
): Outcome {
  const basis = { task: task.digest, ports: work ? portsDigest(work) : '', judge, curve };
  const record: AttemptRecord = { format: 1, result, finishedAt: new Date().toISOString(), basis };
  const written = Object.entries(texts).filter(([, text]) => text !== '');
  const files = new Map(work && filesOfWork(work));
  for (const [name, text] of written) files.set(name, Buffer.from(text));
  return { record, files };
}

/** The last round is the attempt's verdict. */
export function judgedOutcome(
  job: Job,
  { work, judgements, curve }: JudgedWork,
  judge: string,
  seconds: number,
): Outcome {
  const last = judgements.at(-1);
  if (last === undefined) throw new Error('the agent finished no round');
  const rounds = judgements.map(({ score: { passed, total, verdict, repozero } }, round) => {
    const { usage = NO_USAGE, review } = work.rounds[round] ?? {};
    const upstream = { passed: repozero.passed, total: repozero.total };
    return { round, passed, total, verdict, repozero: upstream, usage, review };
  });
  const failures = last.failures.length === 0 ? '' : formatJson(last.failures);
  const result = { ...resultOf(job, last.score, work, seconds), rounds, curve };
  const cases = last.cases.map((record) => `${JSON.stringify(record)}\n`).join('');
  return outcomeOf(job, result, work, judge, {
    [CASES_FILE]: cases,
    [FAILURES_FILE]: failures,
    [BUILD_LOG_FILE]: last.buildLog,
  });
}

export function errorOutcome(job: Job, work: Work | undefined, cause: unknown, seconds: number): Outcome {
  const fault = { error: messageOf(cause), isSetupError: cause instanceof SetupError || undefined };
  return outcomeOf(job, { ...resultOf(job, NO_SCORE, work, seconds), ...fault }, work, '', {});
}
