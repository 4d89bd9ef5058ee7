import { withCoverage } from '../../../oracle/coverage/coverage.ts';
import { Random } from '../../../oracle/mutate/random.ts';
import type { Oracle } from '../../../oracle/oracle.ts';
import type { Harness } from './drivers/harness.ts';
import { sampleOutputs, trialOracle } from './inputs/bench.ts';
import { derivedProposer } from './inputs/derive.ts';
import { type Exploration, explore, type Proposer } from './inputs/explore.ts';
import { guessTypes } from './inputs/guess.ts';
import { goalsOf } from './inputs/trial.ts';
import { draftTask, type Job } from './job.ts';
import { modelProposer, writeDriver } from './model/author.ts';
import type { Talk } from './model/talk.ts';

/** A driver, with every input that it ended well on. */
export interface Harvest extends Exploration {
  driver: string;
  author: 'derived' | 'model';
  /** The function's branches. */
  goals: string[];
  /** How often the model had to mend its driver. */
  repairs?: number;
  /** What a derived driver reads and prints. */
  usage?: string;
}

async function gather(job: Job, driver: string, proposerFor: (oracle: Oracle) => Promise<Proposer>) {
  const task = draftTask(job, driver);
  const oracle = trialOracle(job.sandboxes, task);
  try {
    await oracle.load();
    const propose = await proposerFor(oracle);
    return await withCoverage(job.sandboxes, task, async (probe) => {
      const goals = goalsOf(await probe.totals(), job.subject.definition);
      return { driver, goals, ...(await explore(oracle, probe, propose, { goals, minCoverage: job.minCoverage })) };
    });
  } finally {
    oracle.close();
  }
}

export async function harvestDerived(job: Job, harness: Harness): Promise<Harvest> {
  const random = new Random(`${job.seed} ${job.subject.id}`);
  let { fields } = harness;
  const found = await gather(job, harness.driver, async (oracle) => {
    fields = await guessTypes(fields, (calls) => sampleOutputs(oracle, calls.map(harness.encode)), random);
    return derivedProposer(harness, fields, random);
  });
  const outputs = found.trials.map(({ stdout }) => stdout);
  return { ...found, author: 'derived', usage: harness.usage(fields, outputs) };
}

/** Or else what was wrong with the model's last driver. */
export async function harvestWithModel(job: Job, talk: Talk): Promise<Harvest | string> {
  const written = await writeDriver(job, talk);
  if (typeof written === 'string') return written;
  const found = await gather(job, written.driver, () => Promise.resolve(modelProposer(job, talk, written.inputs)));
  return { ...found, author: 'model', repairs: written.repairs };
}
