import type { Machine } from '../../../images/machine.ts';
import type { OpenExam } from '../../judge/exam.ts';
import type { Agent, StoredAgent, WorkingAgent } from '../agent.ts';
import type { AgentOptions } from '../registry.ts';
import type { Work } from '../work.ts';
import { Workspace } from '../workspace.ts';

export type RefineOptions = object;

export interface Commission {
  machine: Machine;
  exam: OpenExam;
  attempt: number;
  /** The finished rounds of an attempt that is being resumed. */
  saved?: Work;
  /** Saves the work so far. Called after every round. */
  checkpoint: (work: Work) => Promise<void>;
}

/** An agent together with the way in which its rounds are run. */
export interface Author extends Pick<WorkingAgent, 'kind' | 'identity' | 'prepare' | 'close'> {
  write(commission: Commission): Promise<Work>;
}

/** Like `createAgent`, it only checks and reads. */
export function createAuthor(agent: Agent, options: AgentOptions & RefineOptions): Promise<StoredAgent | Author> {
  if (agent.kind === 'stored') return Promise.resolve(agent);
  return Promise.resolve({
    ...agent,
    identity: { ...agent.identity, protocol: options.protocol },
    async write({ machine, exam, attempt, checkpoint }) {
      const workspace = await Workspace.open(machine, exam);
      try {
        const session = await agent.start({ machine, exam, attempt, workspace });
        const { files, ...turn } = await session.work(exam.brief.text, 0).finally(() => session.close());
        const work = { rounds: [{ ...turn, port: await workspace.collect() }], isFinished: true, files };
        await checkpoint(work);
        return work;
      } finally {
        workspace.close();
      }
    },
  });
}
