import { join } from 'node:path';
import { sha256 } from '../../../specs/digest.ts';
import { LastingError } from '../../../specs/errors.ts';
import { type Files, filesOf, writeFolderAtomically } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { caseLineOf, inputId } from '../../../specs/suite/cases.ts';
import type { Lock } from '../../../specs/suite/lock.ts';
import { functionFiles } from '../function/write.ts';
import { measuredTier } from '../lock/tier.ts';
import { vetTask } from '../lock/vetting.ts';
import { type Harvest, harvestDerived, harvestWithModel } from './harvest.ts';
import { pickHidden, pickShown, weaknessOf } from './inputs/pick.ts';
import { coverageOf, type Trial } from './inputs/trial.ts';
import { draftTask, type Job } from './job.ts';
import { describeBehaviour } from './model/author.ts';
import { startTalk, type Talk } from './model/talk.ts';
import type { Outcome } from './report.ts';
import { revealedBy } from './spec/leaks.ts';
import { writeSpec } from './spec/spec.ts';

function talkFor({ gateway, library, name, sandboxes }: Job, topic: string): Talk | undefined {
  return gateway && startTalk(gateway.account(`${library.name}/${name}/${topic}`), sandboxes.signal);
}

/** A model that cannot get its driver to work leaves the function to the derived one. */
async function harvest(job: Job): Promise<Harvest | string> {
  const { harness } = job.subject;
  const talk = talkFor(job, 'driver');
  const written = talk && (await harvestWithModel(job, talk));
  if (typeof written === 'object') return written;
  if (typeof harness !== 'string') return harvestDerived(job, harness);
  return written === undefined ? harness : `the model's driver failed: ${written}`;
}

/** Self-equivalence: in the oracle proper, every run of every case must print what the trial did. */
function instabilityOf(cases: Trial[], { outputs, dropped }: Lock): string | undefined {
  const isSame = (trial: Trial): boolean => sha256(trial.stdout).startsWith(outputs[inputId(trial)] ?? '-');
  return (
    Object.values(dropped)[0] ??
    (cases.every(isSame) ? undefined : 'not deterministic: the output changes between builds')
  );
}

function kindFiles({ suite, subject }: Job): Files {
  return suite.kind === 'function' && subject.functionDraft ? functionFiles(subject.functionDraft()) : new Map();
}

async function make(job: Job): Promise<Outcome> {
  const { subject, library, language, minCoverage } = job;
  const drop = (reason: string): Outcome => ({ id: subject.id, status: 'dropped', reason });
  const found = await harvest(job);
  if (typeof found === 'string') return drop(found);
  const { driver, trials, goals, usage, author, repairs, rounds } = found;

  const { visible, examples } = pickShown(trials);
  const unshown = trials.filter((trial) => !trial.isPublished && !visible.includes(trial) && !examples.includes(trial));
  const early = weaknessOf(pickHidden(unshown, goals), trials, goals, minCoverage);
  if (early !== undefined) return drop(early);

  const talk = talkFor(job, 'spec');
  const behaviour = talk && (await describeBehaviour(job, talk, driver, visible));
  const parts = { library: library.name, language, subject, neighbours: job.neighbours, behaviour, usage, examples };
  // Our own examples are set aside already, and their `"stdin":""` would pass for a mention of the empty string.
  const isRevealed = revealedBy(writeSpec({ ...parts, usage: undefined, examples: [] }));
  const hidden = pickHidden(
    unshown.filter((trial) => !isRevealed(trial)),
    goals,
  );
  const weakness = weaknessOf(hidden, trials, goals, minCoverage);
  if (weakness !== undefined) return drop(weakness);

  const task = draftTask(job, driver, [...visible, ...hidden]);
  const { lock, problem } = await vetTask(job.sandboxes, task, job.runs);
  const unfit = instabilityOf([...visible, ...hidden], lock) ?? problem;
  if (unfit !== undefined) return drop(unfit);

  const lines = [...visible.map((trial) => ({ ...caseLineOf(trial), visible: true })), ...hidden.map(caseLineOf)];
  const files = filesOf({
    [task.driver.name]: driver,
    'spec.md': writeSpec({ ...parts, omitsApi: job.suite.kind === 'function' }),
    'cases.jsonl': lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
    'task.json': formatJson({ tier: measuredTier(language, lock.coverage) }),
    'lock.json': formatJson(lock),
  });
  await writeFolderAtomically(join(library.folder, job.name), new Map([...files, ...kindFiles(job)]));
  const measures = { hidden: hidden.length, coverage: coverageOf(goals, hidden), rounds, author, repairs };
  return { id: subject.id, status: 'kept', task: task.id, ...measures };
}

/** Makes one function a locked task, or says why it does not make a good one. Only a kept task is written. */
export async function forgeTask(job: Job): Promise<Outcome> {
  try {
    return await make(job);
  } catch (error) {
    job.sandboxes.signal.throwIfAborted();
    if (error instanceof LastingError) return { id: job.subject.id, status: 'error', reason: error.message };
    throw error;
  }
}
