import { isDeepStrictEqual } from 'node:util';
import { measuringLimits } from '../../../oracle/coverage/probe.ts';
import { type Expected, expectedOutputs, type RecordedCase } from '../../../oracle/expected.ts';
import { drawInputs, GENERATOR } from '../../../oracle/generator/draw.ts';
import { type Observed, withMutableLibrary } from '../../../oracle/mutants/build.ts';
import { allowedCounts, checkedChanges, chooseChanges, type FairChange } from '../../../oracle/mutants/choose.ts';
import { SEARCH_CPU_SECONDS } from '../../../oracle/mutants/search.ts';
import { withOracle } from '../../../oracle/oracle.ts';
import { filesWhere } from '../../../oracle/survey/forger.ts';
import { sha256 } from '../../../specs/digest.ts';
import { InputError, LastingError } from '../../../specs/errors.ts';
import { type Files, filesOf, readFolder } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import type { Alterations, SuiteFile } from '../../../specs/formats/suite.ts';
import { ALTERATIONS_FILE } from '../../../specs/suite/read.ts';
import type { Selection } from '../../../specs/suite/select.ts';
import type { DrivenFunctionTask, PortTask, Suite } from '../../../specs/suite/task.ts';
import { counted } from '../../../specs/visible.ts';
import type { WorkOptions } from '../../runs/events.ts';
import { loadTasks } from '../../targets/tasks.ts';
import { SuiteCopy } from '../cases/copy.ts';
import { measureCoverage } from '../lock/coverage.ts';
import { eachTask } from '../lock/each-task.ts';
import { obstacleToMutants } from '../lock/mutants.ts';
import { failureOf, reportOf, type TaskReport } from '../lock/report.ts';
import { type TaskContext, vetTask, type Vetting } from '../lock/vetting.ts';

const DEFAULT_CHANGES = 5;
const MOST_CHANGES = 100;

/** The default of `--probe` that an altered suite sets. */
const PROBES = 200;

/** The most mutants of a library that are looked at. */
const CANDIDATES = 600;

const EXTRA_DRAWS = 200;

export interface AlterOptions extends Selection, WorkOptions {
  suites: string[];
  seed: string | number;
  /** A new or empty folder. One suite becomes that folder; several go below it, by name. */
  out: string;
  /** The most changes that one task gets. Default: 5. */
  changes?: number;
  /** How many runs of a case must print the same. Default: 20. */
  runs?: number;
}

export interface AlterResult {
  /** The folders of the altered suites. */
  suites: string[];
  tasks: TaskReport[];
}

interface Choice {
  changes: FairChange[];
  files: Files;
}

function findChanges(
  { sandboxes, say }: TaskContext,
  task: PortTask,
  expected: Expected,
  lines: Set<string>,
  options: AlterOptions,
): Promise<Choice> {
  const { changes: count = DEFAULT_CHANGES } = options;
  const seed = `${options.seed} ${task.id}`;
  const { cpuSeconds } = measuringLimits(task);
  return withMutableLibrary(sandboxes, task, { lines, seed }, async (library) => {
    say?.('building mutants');
    const build = await library.build(library.mutants.slice(0, CANDIDATES));
    const observe = async (cases: RecordedCase[]): Promise<Observed[]> => {
      const observed = await build.observe(cases, cpuSeconds);
      if (observed.length === cases.length && observed.every(({ digest, stdout }) => digest === sha256(stdout)))
        return observed;
      throw new LastingError('the library, built from its source, does not print what the oracle does');
    };
    const extra = await build.observe(await drawInputs(sandboxes, task, seed, EXTRA_DRAWS), SEARCH_CPU_SECONDS);
    const samples = { visible: await observe(expected.visible), hidden: await observe(expected.hidden), extra };
    const fair = await chooseChanges(build, samples, count, say);
    say?.(`checking ${counted(fair.length, 'change')}`);
    const changes = fair.length === 0 ? [] : await checkedChanges(library, fair, samples, count, cpuSeconds);
    return { changes, files: library.files };
  });
}

function alterationsOf({ changes, files }: Choice, hidden: RecordedCase[]): Alterations {
  const altered = hidden.filter(({ id }) => changes.some(({ outputs }) => outputs.has(id)));
  return {
    format: 1,
    files: Object.fromEntries(changes.map(({ mutant: { file } }) => [file, sha256(files.get(file) ?? '')])),
    changes: changes.map(({ mutant: { file, line, kind, expression, edit, replacement }, outputs }) => ({
      ...{ file, line, kind, expression, edit, replacement },
      cases: [...outputs.keys()],
    })),
    unaltered: Object.fromEntries(altered.map(({ id, stdout }) => [id, sha256(stdout)])),
  };
}

/**
 * Vets the original as it will really be built, without switches. A change that then prints something else, or is not
 * deterministic, is taken out, and the others are vetted again.
 */
async function vetChanges(
  context: TaskContext,
  task: PortTask,
  expected: Expected,
  choice: Choice,
  runs?: number,
): Promise<{ alterations: Alterations; vetting: Vetting } | undefined> {
  const known = new Map(expected.dropped.map(({ id, dropped }) => [id, { dropped }]));
  for (let { changes } = choice; changes.length > 0;) {
    const alterations = alterationsOf({ ...choice, changes }, expected.hidden);
    const vetting = await vetTask(context, { ...task, alterations, lock: undefined }, runs, known);
    const outputs = new Map(changes.flatMap((change) => [...change.outputs]));
    const isAsFound = ({ id, stdout }: RecordedCase): boolean =>
      isDeepStrictEqual(vetting.outcomes.get(id), { digest: outputs.get(id) ?? sha256(stdout) });
    const wrong = [
      ...expected.hidden.filter((entry) => !isAsFound(entry)),
      ...expected.visible.filter(({ id }) => id in vetting.lock.dropped),
    ];
    if (wrong.length === 0) return { alterations, vetting };
    const unblamed = changes.filter((change) => !wrong.some(({ id }) => change.outputs.has(id)));
    changes = unblamed.length < changes.length ? unblamed : changes.slice(0, -1);
  }
  return undefined;
}

/** A reference port would fail the altered task, and new cases from the generator would not be tied to the changes. */
function isCopied(path: string): boolean {
  return !/^solution(-[^/]*)?\//.test(path) && path !== GENERATOR;
}

async function alterTask(
  context: TaskContext,
  task: PortTask | DrivenFunctionTask,
  copy: SuiteCopy,
  options: AlterOptions,
): Promise<TaskReport> {
  const leftOut = (reason: string): TaskReport => ({ ...failureOf(task, reason), status: 'left out' });
  const expected = await withOracle(context.sandboxes, task, expectedOutputs);
  const usable = [...expected.visible, ...expected.hidden];
  const { coverage, lines, reason } = await measureCoverage(context.sandboxes, task, usable);
  const obstacle = obstacleToMutants(task, coverage);
  if (obstacle !== undefined || task.kind !== 'port') return leftOut([obstacle, reason].filter(Boolean).join(': '));

  const choice = await findChanges(context, task, expected, lines, options);
  const vetted = await vetChanges(context, task, expected, choice, options.runs);
  if (vetted === undefined) {
    const [fewest, most] = allowedCounts(expected.hidden.length);
    return leftOut(
      `no change was found that alters from ${fewest} to ${most} of its ${counted(expected.hidden.length, 'hidden case')} and causes no crash`,
    );
  }
  const { alterations, vetting } = vetted;
  const report = { ...reportOf(task, vetting), changes: alterations.changes.length };
  const own = filesOf({ [ALTERATIONS_FILE]: formatJson(alterations), 'lock.json': formatJson(vetting.lock) });
  if (report.status !== 'failed')
    await copy.add(task, new Map([...filesWhere(readFolder(task.folder), isCopied), ...own]));
  return report;
}

/** Writes a locked copy of the suites in which each task's original has a few small changes that the seed decides. */
export async function alter(options: AlterOptions): Promise<AlterResult> {
  const { suites, out, seed, changes = DEFAULT_CHANGES, runs } = options;
  if (String(seed ?? '') === '') throw new InputError('--seed: expected some text, found none');
  if (!out) throw new InputError('--out: expected a folder, found none');
  if (!(Number.isInteger(changes) && changes >= 1 && changes <= MOST_CHANGES)) {
    throw new InputError(`--changes: expected a whole number from 1 to ${MOST_CHANGES}, found ${changes}`);
  }
  const tasks = loadTasks(suites, options);
  if (!tasks.some((task) => task.kind === 'port' && task.alterations === undefined)) {
    throw new InputError('expected port tasks that are not altered already, and no such task is selected');
  }
  // The seed is left out of the origin, which is printed beside every score.
  const suiteFields = ({ origin, probes }: Suite): Partial<SuiteFile> => ({
    origin: `altered from ${origin}`,
    probes: probes || PROBES,
  });
  const copy = new SuiteCopy(out, tasks, ['alter', String(seed), changes, runs], suiteFields);
  await copy.start();
  const reports = await eachTask(tasks, options, {
    checkpoint: copy.checkpoint,
    isKept: (task) => copy.has(task),
    run: (context, task) => alterTask(context, task, copy, options),
  });
  return { suites: copy.folders, tasks: reports };
}
