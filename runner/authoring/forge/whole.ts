import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { withCoverage } from '../../../oracle/coverage/coverage.ts';
import { drawCases, GENERATOR } from '../../../oracle/generator/draw.ts';
import type { Subject } from '../../../oracle/survey/survey.ts';
import { ifLasting, LastingError, messageOf } from '../../../specs/errors.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { replaceOurFolder } from '../../../specs/files/output.ts';
import { sum } from '../../../specs/lists.ts';
import { type CaseLine, casesOf, formatCases, inputOf } from '../../../specs/suite/cases.ts';
import { libraryCoverage, type LibraryCoverage } from '../inspect.ts';
import { measuredTier } from '../lock/report.ts';
import { vetTask } from '../lock/vetting.ts';
import { type TaskJob, draftTask } from './job.ts';
import { leakedSource, quotes } from './leaks.ts';
import type { Conversation } from './model/conversation.ts';
import { wholePrompt, wholeRepairPrompt, widerPrompt } from './model/prompts.ts';
import { readWholeDraft, type WholeDraft } from './model/reply.ts';
import { failuresOf, REPAIRS, SHOWN_FAILURES } from './model/write.ts';
import { FORGED_FILES } from './record.ts';
import type { Outcome } from './report.ts';

export const WHOLE_TASK = 'whole';

const HIDDEN_CASES = 1000;

/** A draft is tried on this many of its cases, of which the driver may fail on this share. */
const TRIAL_CASES = 200;
const MOST_FAILING = 0.1;

/** The model is asked up to twice to widen a draft whose cases execute less than this share of the library's lines. */
const WIDENINGS = 2;
const WANTED_LINES = 0.7;

export interface WholeJob extends TaskJob {
  subjects: Subject[];
}

/** A draft that works. `reach` is the share of the library's lines that its trial executes, where that is measured. */
interface Tried extends WholeDraft {
  reach?: number;
  unreached: LibraryCoverage['functions'];
}

/** The generator is run from a folder of its own, since only a finished task is written to the suite. */
async function draw(job: WholeJob, { driver, generator }: WholeDraft, count: number): Promise<CaseLine[]> {
  const folder = await mkdtemp(join(tmpdir(), 'portjudge-draft-'));
  try {
    await writeFile(join(folder, GENERATOR), generator);
    const { seed } = job;
    return await drawCases(job.sandboxes, { ...draftTask(job, driver), folder }, { seed, count, set: 'public' });
  } catch (error) {
    throw error instanceof LastingError ? new LastingError(error.message.replace(join(folder, '/'), '')) : error;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Tries a draft, or says what is wrong with it. */
async function tryDraft(job: WholeJob, draft: WholeDraft): Promise<Tried | string> {
  const { driver, generator } = draft;
  if (driver === '' || generator === '') return 'expected a block with the driver, and one that defines cases(rng)';
  const definitions = job.subjects.flatMap(({ definition }) => definition ?? []);
  const leak = leakedSource(driver, definitions);
  if (leak !== undefined) return `the driver repeats a line of the library: ${leak}`;
  const lines = await draw(job, draft, TRIAL_CASES).catch(ifLasting(messageOf));
  if (typeof lines === 'string') return lines;
  if (lines.some(({ group, visible }) => !group && !visible)) return 'expected a "group" in every case';
  const inputs = lines.map(inputOf);
  const failures = await failuresOf(job, { driver, inputs });
  if (failures.length > MOST_FAILING * inputs.length) return [...new Set(failures)].slice(0, SHOWN_FAILURES).join('\n');
  return withCoverage(job.sandboxes, draftTask(job, driver), async (probe) => {
    if (probe.scope !== 'library') return { ...draft, unreached: [] };
    const executed = (await probe.measureTogether(inputs)).lines;
    if (executed.size === 0) return 'the driver never runs the library';
    const { files, functions } = libraryCoverage(await probe.totals(), await probe.functions(), executed);
    const reach = sum(files.map((file) => file.executed)) / sum(files.map(({ total }) => total));
    return { ...draft, reach, unreached: functions };
  });
}

/** The widest draft that works, or else the last thing that was wrong. */
async function writeDraft(job: WholeJob, conversation: Conversation) {
  let prompt = wholePrompt(job.library.name, job.pages, job.subjects, job.forger);
  let best: Tried | undefined;
  for (let [repairs, rounds] = [0, 0]; ;) {
    const tried = await tryDraft(job, readWholeDraft(await conversation(prompt)));
    if (typeof tried === 'string') {
      if (repairs === REPAIRS) return best ? { ...best, repairs, rounds } : tried;
      repairs += 1;
      prompt = wholeRepairPrompt(tried);
      continue;
    }
    best = best && (best.reach ?? 0) > (tried.reach ?? 0) ? best : tried;
    if ((best.reach ?? 1) >= WANTED_LINES || rounds === WIDENINGS) return { ...best, repairs, rounds };
    rounds += 1;
    prompt = widerPrompt(tried.reach ?? 0, tried.unreached);
  }
}

/** Has a model draft one task for the whole library, and locks it. Its spec is the library's own documentation. */
export async function makeWholeTask(job: WholeJob, conversation: Conversation): Promise<Outcome> {
  const id = job.library.name;
  const draft = await writeDraft(job, conversation);
  if (typeof draft === 'string') return { id, status: 'dropped', reason: `the model's draft failed: ${draft}` };
  const documentation = [...job.pages.values()].join('\n');
  const lines = (await draw(job, draft, HIDDEN_CASES)).filter(
    (line) => line.visible || !quotes(documentation, inputOf(line)),
  );
  const task = { ...draftTask(job, draft.driver), cases: casesOf(lines) };
  const { lock, problem, hidden } = await vetTask({ sandboxes: job.sandboxes }, task, job.runs);
  if (problem !== undefined || hidden === 0) return { id, status: 'dropped', reason: problem ?? 'too few cases' };
  const files = filesOf({
    [task.driver.name]: draft.driver,
    [GENERATOR]: draft.generator,
    'cases.jsonl': formatCases(lines),
    'task.json': formatJson({ tier: measuredTier(job.forger.language, lock.coverage) }),
    'lock.json': formatJson(lock),
  });
  await replaceOurFolder(task.folder, files, FORGED_FILES);
  const measured = lock.coverage?.scope === 'library' ? lock.coverage : undefined;
  const coverage = measured?.branches.total ? measured.branches.executed / measured.branches.total : null;
  const reach = measured ? measured.lines.executed / measured.lines.total : 1;
  const weakness =
    reach < WANTED_LINES ? `its cases execute ${Math.floor(100 * reach)}% of the library's lines` : undefined;
  const { rounds, repairs } = draft;
  return { id, status: 'kept', task: task.id, hidden, coverage, rounds, author: 'model', repairs, weakness };
}
