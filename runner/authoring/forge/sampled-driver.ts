import { join } from 'node:path';
import { withCoverage } from '../../../oracle/coverage/coverage.ts';
import { withOracle } from '../../../oracle/oracle.ts';
import type { DerivedDriver } from '../../../oracle/survey/survey.ts';
import { Random } from '../../../oracle/vary/random.ts';
import { readFolder } from '../../../specs/files/folder.ts';
import { libraryDigest } from '../../../specs/suite/read.ts';
import { derivedProposer } from './inputs/derive.ts';
import { type Exploration, explore, type Proposer, type Sampler } from './inputs/explore.ts';
import { guessTypes } from './inputs/guess.ts';
import { goalsOf } from './inputs/samples.ts';
import { draftTask, type FunctionJob } from './job.ts';
import type { Conversation } from './model/conversation.ts';
import { modelProposer, writeDriver } from './model/write.ts';

/** A driver, with every input that it ended well on. */
export interface SampledDriver extends Exploration {
  driver: string;
  author: 'derived' | 'model';
  /** The function's branches. */
  goals: string[];
  /** How often the model had to mend its driver. */
  repairs?: number;
  /** What a derived driver reads and prints. */
  usage?: string;
}

async function sampleInputs(job: FunctionJob, driver: string, proposerFor: (run: Sampler) => Promise<Proposer>) {
  const task = draftTask(job, driver);
  const library = { ...task.library, flags: [...(task.library.flags ?? []), ...job.forger.sampleFlags] };
  const digest = libraryDigest(library, readFolder(join(library.folder, 'src')));
  return withOracle(job.sandboxes, { ...task, library: { ...library, digest } }, async (oracle) => {
    const loaded = await oracle.load();
    const run: Sampler = (inputs) => job.forger.sample(loaded, task, inputs);
    const propose = await proposerFor(run);
    return withCoverage(job.sandboxes, task, async (probe) => {
      const goals = goalsOf(await probe.totals(), job.subject.definition);
      const goal = { goals, minCoverage: job.minCoverage, isThorough: job.isEntryPoint };
      return { driver, goals, ...(await explore(run, probe, propose, goal)) };
    });
  });
}

export async function sampleDerivedDriver(job: FunctionJob, derived: DerivedDriver): Promise<SampledDriver> {
  const random = new Random(`${job.seed} ${job.subject.id}`);
  let { fields } = derived;
  const found = await sampleInputs(job, derived.driver, async (run) => {
    fields = await guessTypes(fields, (calls) => run(calls.map(derived.encode)), random);
    return derivedProposer(derived, fields, random, job.subject.definition);
  });
  const outputs = found.samples.map(({ stdout }) => stdout);
  return { ...found, author: 'derived', usage: derived.usage(fields, outputs) };
}

/** Samples a driver that the model writes, or says what was wrong with its last one. */
export async function sampleModelDriver(job: FunctionJob, conversation: Conversation): Promise<SampledDriver | string> {
  const written = await writeDriver(job, conversation);
  if (typeof written === 'string') return written;
  const found = await sampleInputs(job, written.driver, () =>
    Promise.resolve(modelProposer(job, conversation, written.inputs)),
  );
  return { ...found, author: 'model', repairs: written.repairs };
}
