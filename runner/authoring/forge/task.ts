import { join } from 'node:path';
import { sha256 } from '../../../specs/digest.ts';
import { LastingError, messageOf, stopsTheRun } from '../../../specs/errors.ts';
import { type Files, filesOf } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { replaceOurFolder } from '../../../specs/files/output.ts';
import { caseLineOf, formatCases, inputId } from '../../../specs/suite/cases.ts';
import type { Lock } from '../../../specs/suite/lock.ts';
import { functionFiles } from '../function/write.ts';
import { measuredTier } from '../lock/report.ts';
import { vetTask } from '../lock/vetting.ts';
import { pickHidden, pickShown, weaknessOf } from './inputs/pick.ts';
import { coverageOf, type Sample } from './inputs/samples.ts';
import { type TaskJob, draftTask, type FunctionJob } from './job.ts';
import { revealedBy } from './leaks.ts';
import { type Conversation, conversationFor } from './model/conversation.ts';
import { describeBehaviour } from './model/write.ts';
import { FORGED_FILES } from './record.ts';
import type { Outcome } from './report.ts';
import { type SampledDriver, sampleDerivedDriver, sampleModelDriver } from './sampled-driver.ts';
import { writeSpec } from './spec.ts';
import { makeWholeTask, type WholeJob } from './whole.ts';

/** Uses the model's driver if there is one that works, and otherwise the one derived from the signature. */
async function sampleDriver(job: FunctionJob): Promise<SampledDriver | string> {
  const { derived } = job.subject;
  const conversation = conversationFor(job, 'driver');
  const written = conversation && (await sampleModelDriver(job, conversation));
  if (typeof written === 'object') return written;
  if (typeof derived !== 'string') return sampleDerivedDriver(job, derived);
  return written === undefined ? derived : `the model's driver failed: ${written}`;
}

/** The real oracle is built without sanitizers, so each of its runs must print what the sampled run did. */
function instabilityOf(cases: Sample[], { outputs, dropped }: Lock): string | undefined {
  const isSame = (sample: Sample): boolean => sha256(sample.stdout).startsWith(outputs[inputId(sample)] ?? '-');
  return (
    Object.values(dropped)[0] ??
    (cases.every(isSame) ? undefined : 'not deterministic: the output changes between builds')
  );
}

function kindFiles({ suite, subject }: FunctionJob): Files {
  return suite.kind === 'function' && subject.functionDraft ? functionFiles(subject.functionDraft()) : new Map();
}

async function make(job: FunctionJob): Promise<Outcome> {
  const { subject, library, minCoverage } = job;
  const { language } = job.forger;
  const drop = (reason: string): Outcome => ({ id: subject.id, status: 'dropped', reason });
  const found = await sampleDriver(job);
  if (typeof found === 'string') return drop(found);
  const { driver, samples, goals, usage, author, repairs, rounds } = found;

  const { visible, examples, unshown } = pickShown(samples);
  const early = weaknessOf(pickHidden(unshown, goals), samples, goals, minCoverage);
  if (early !== undefined && !job.isEntryPoint) return drop(early);

  const conversation = conversationFor(job, 'spec');
  const behaviour = conversation && (await describeBehaviour(job, conversation, driver, visible));
  const parts = { library: library.name, language, subject, neighbours: job.neighbours, behaviour, usage, examples };
  // Our own examples are set aside already, and their `"stdin":""` would pass for a mention of the empty string.
  const isRevealed = revealedBy(
    [writeSpec({ ...parts, usage: undefined, examples: [] }), ...job.pages.values()].join('\n'),
  );
  const unrevealed = unshown.filter((sample) => !isRevealed(sample));
  const hidden = pickHidden(unrevealed, goals);
  const weakness = weaknessOf(hidden, samples, goals, minCoverage);
  if (weakness !== undefined && !(job.isEntryPoint && hidden.length > 0)) return drop(weakness);

  const task = draftTask(job, driver, [...visible, ...hidden]);
  const { lock, problem } = await vetTask({ sandboxes: job.sandboxes }, task, job.runs);
  const unfit = instabilityOf([...visible, ...hidden], lock) ?? problem;
  if (unfit !== undefined) return drop(unfit);

  const lines = [...visible.map((sample) => ({ ...caseLineOf(sample), visible: true })), ...hidden.map(caseLineOf)];
  const files = filesOf({
    [task.driver.name]: driver,
    'spec.md': writeSpec({ ...parts, omitsApi: job.suite.kind === 'function' }),
    'cases.jsonl': formatCases(lines),
    'task.json': formatJson({ tier: measuredTier(language, lock.coverage) }),
    'lock.json': formatJson(lock),
  });
  await replaceOurFolder(join(library.folder, job.name), new Map([...files, ...kindFiles(job)]), FORGED_FILES);
  const measures = { hidden: hidden.length, coverage: coverageOf(goals, hidden), rounds, author, repairs, weakness };
  return { id: subject.id, status: 'kept', task: task.id, ...measures };
}

async function outcomeOf(job: TaskJob, id: string, work: () => Promise<Outcome>): Promise<Outcome> {
  try {
    return await work();
  } catch (error) {
    job.sandboxes.signal.throwIfAborted();
    if (stopsTheRun(error)) throw error;
    if (!(error instanceof LastingError)) await job.sandboxes.recover();
    return { id, status: 'error', reason: messageOf(error) };
  }
}

/** Makes one function a locked task, or says why it does not make a good one. Only a kept task is written. */
export function forgeTask(job: FunctionJob): Promise<Outcome> {
  return outcomeOf(job, job.subject.id, () => make(job));
}

/** Does the same for a whole library. The job must have a model. */
export function forgeWholeTask(job: WholeJob): Promise<Outcome> {
  return outcomeOf(job, job.library.name, () => makeWholeTask(job, conversationFor(job, 'draft') as Conversation));
}
