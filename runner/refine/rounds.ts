import type { Sandboxes } from '../../images/sandboxes.ts';
import { InputError } from '../../specs/errors.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { VisibleTask } from '../judge/prepare.ts';
import type { Agent, StoredAgent, WorkingAgent } from '../agents/agent.ts';
import type { Gateway } from '../gateway/gateway.ts';
import { type AgentOptions, DEFAULT_MAX_STEPS } from '../agents/options.ts';
import type { Work } from '../agents/work.ts';
import { runRounds } from './loop.ts';
import { type Refinement, refinementOf, type RefineOptions } from './options.ts';
import { testerGateway } from './tester.ts';

export type { RefineOptions };

export interface Commission {
  sandboxes: Sandboxes;
  prepared: VisibleTask;
  attempt: number;
  /** The finished rounds of an attempt that is being resumed. */
  saved?: Work;
  /** Saves the work so far. Called after every turn of the agent and every review. */
  checkpoint: (work: Work) => Promise<void>;
}

/** An agent together with the way in which its rounds are run. */
export interface Author extends Pick<WorkingAgent, 'kind' | 'identity' | 'recipe' | 'prepare' | 'close'> {
  /** Throws an `InputError` for a task that it cannot take. */
  accept?(task: Task): void;
  write(commission: Commission): Promise<Work>;
}

function identityOf({ refine, rounds, feedback, testerInputs, mutants, seed }: Refinement, tester?: Gateway): object {
  if (refine === 'visible') return { refine, rounds, feedback };
  const { model = null, ...testerSettings } = tester?.identity ?? {};
  const testing = { testerModel: model, ...(tester && { testerSettings, testerInputs }) };
  return { refine, rounds, feedback, ...testing, mutants, ...(mutants > 0 && { seed }) };
}

/** Like `createAgent`, it only checks and reads. */
// eslint-disable-next-line @typescript-eslint/require-await -- faults must be rejections
export async function createAuthor(agent: Agent, options: AgentOptions & RefineOptions): Promise<StoredAgent | Author> {
  const refinement = refinementOf(agent, options);
  if (agent.kind === 'stored') return agent;
  const tester = refinement?.testerModel === undefined ? undefined : testerGateway(refinement.testerModel, options);
  const { maxSteps = DEFAULT_MAX_STEPS, maxTokens, maxCost } = options;
  const method = { agent, refinement, tester, budgets: { maxSteps, maxTokens, maxCost } };
  const accept = (task: Task): void => {
    if (refinement?.refine !== 'ace' || task.suite.kind !== 'function') return;
    throw new InputError(
      `--refine ace is for ports, and ${task.suite.name} is a suite of functions. Use --refine visible.`,
    );
  };
  return {
    ...agent,
    identity: { ...agent.identity, protocol: options.protocol, ...(refinement && identityOf(refinement, tester)) },
    accept,
    async prepare(sandboxes) {
      const isAnotherModel = (options.testerModel ?? options.testerBaseUrl) !== undefined;
      if (isAnotherModel) await tester?.trial({ tools: false, signal: sandboxes.signal });
      await agent.prepare?.(sandboxes);
    },
    async write(commission) {
      accept(commission.prepared.task);
      return runRounds(method, commission);
    },
  };
}
