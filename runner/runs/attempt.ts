import type { Sandboxes } from '../../images/sandboxes.ts';
import { type Port, portDigest } from '../../specs/port.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Author } from '../refine/rounds.ts';
import type { Work } from '../agents/work.ts';
import { type PreparedTask, prepareTask } from '../judge/prepare.ts';
import type { Judgement } from '../judge/score.ts';

export interface Job {
  task: Task;
  /** Counted from 1. */
  attempt: number;
  /** What there is already: a stored port, or an agent's earlier rounds. If it is finished, no agent is called. */
  saved?: Work;
}

export interface JudgedWork {
  work: Work;
  /** One for each round. */
  judgements: Judgement[];
}

async function judgeRounds(prepared: PreparedTask, ports: Port[]): Promise<Judgement[]> {
  const byPort = new Map<string, Judgement>();
  const judgements: Judgement[] = [];
  for (const port of ports) {
    const judgement = byPort.get(portDigest(port)) ?? (await prepared.judge(port));
    byPort.set(portDigest(port), judgement);
    judgements.push(judgement);
  }
  return judgements;
}

/** One attempt: the oracle and the brief, the agent's rounds, and only then the hidden cases. */
export async function runAttempt(
  sandboxes: Sandboxes,
  author: Author | undefined,
  { task, attempt, saved }: Job,
  checkpoint: (work: Work) => Promise<void>,
): Promise<JudgedWork> {
  const prepared = await prepareTask(sandboxes, task);
  try {
    const work = saved?.isFinished ? saved : await author?.write({ sandboxes, prepared, attempt, saved, checkpoint });
    if (work === undefined) throw new Error('the attempt has neither a port nor an agent');
    return {
      work,
      judgements: await judgeRounds(
        prepared,
        work.rounds.map(({ port }) => port),
      ),
    };
  } finally {
    prepared.close();
  }
}
