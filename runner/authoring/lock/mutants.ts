import { measuringLimits } from '../../../oracle/coverage/probe.ts';
import { type MutantBuild, type Observed, withMutableLibrary } from '../../../oracle/mutants/build.ts';
import type { Mutant } from '../../../oracle/mutants/mutant.ts';
import { type Exposure, type Search, searchInputs, survivorsOf } from '../../../oracle/mutants/search.ts';
import { inputSize } from '../../../oracle/vary/shrink.ts';
import { digestOf } from '../../../specs/digest.ts';
import { InputError, LastingError } from '../../../specs/errors.ts';
import type { CaseLine, LockedCoverage, MutantScore } from '../../../specs/formats/suite.ts';
import { caseLineOf, casesOf, inputId, splitCases } from '../../../specs/suite/cases.ts';
import type { Case, DrivenFunctionTask, Input, PortTask } from '../../../specs/suite/task.ts';
import { counted, shorten } from '../../../specs/visible.ts';
import { drawInputs, type Drawn } from '../../../oracle/generator/draw.ts';
import { harden, type Hardening } from './harden.ts';
import { LOCK_RUNS, type Step, vetTask, type Vetting } from './vetting.ts';

/** The size of each sample when `--harden` comes without `--mutants`. */
const DEFAULT_MUTANTS = 100;
export const MOST_MUTANTS = 10_000;

const DRAWS = 500;

export interface MutantOptions {
  /** How many runs of a case must print the same. Default: 20. */
  runs?: number;
  /** Measures the hidden cases against this many faulty originals. */
  mutants?: number;
  /** Adds hidden cases that expose the mutants which survive. */
  harden?: boolean;
}

export function checkMutantOptions({ mutants = 1 }: MutantOptions): void {
  if (Number.isInteger(mutants) && mutants >= 1 && mutants <= MOST_MUTANTS) return;
  throw new InputError(`--mutants: expected a whole number from 1 to ${MOST_MUTANTS}, found ${mutants}`);
}

/** Why no mutants can be made of a task's library, if none can. */
export function obstacleToMutants(
  task: PortTask | DrivenFunctionTask,
  coverage: LockedCoverage | undefined,
): string | undefined {
  if (task.kind === 'function') return 'it is a function task';
  if (task.alterations) return 'its original is altered';
  return coverage?.scope === 'library' ? undefined : "the library's source is not at hand";
}

/** A library with few mutants keeps a third of them from the hardening, so that some are left to measure it with. */
export function splitSamples<T>(pool: T[], size: number, isHardening: boolean): { hardening: T[]; fresh: T[] } {
  const freshCount = isHardening ? Math.min(size, Math.max(Math.ceil(pool.length / 3), pool.length - size)) : size;
  return { fresh: pool.slice(0, freshCount), hardening: isHardening ? pool.slice(freshCount, freshCount + size) : [] };
}

/** The hidden cases, as the build runs them. One on which it does not print what the oracle does can kill nothing. */
async function observeHidden(build: MutantBuild, task: PortTask, { outcomes }: Vetting): Promise<Observed[]> {
  const digestOfCase = ({ id }: Case): string | undefined =>
    (outcomes.get(id) as { digest?: string } | undefined)?.digest;
  const { hidden } = splitCases(task.cases.filter(digestOfCase));
  const observed = (await build.observe(hidden, measuringLimits(task).cpuSeconds)).filter(
    (entry) => entry.digest === digestOfCase(entry),
  );
  if (2 * observed.length >= hidden.length) return observed;
  throw new LastingError('the library, built from its source with switches, does not print what the oracle does');
}

/** The score, and an input for each survivor that was shown to differ. Any input counts, so the score errs on the low side. */
async function measure(
  mutants: Mutant[],
  search: Omit<Search, 'isAllowed' | 'settle'>,
): Promise<{ score: MutantScore; exposing: Input[] }> {
  const survivors = await survivorsOf(search.build, mutants, search.cases);
  const exposing: Input[] = [];
  const settle = (exposures: Exposure[]): Promise<Mutant[]> => {
    exposing.push(...exposures.map(({ input }) => input));
    return Promise.resolve(exposures.map(({ mutant }) => mutant));
  };
  await searchInputs(survivors, { ...search, isAllowed: () => true, settle });
  return {
    score: { tried: mutants.length, killed: mutants.length - survivors.length, exposed: exposing.length },
    exposing,
  };
}

/** A note that ends in the smallest of the inputs, if there is one. */
function noteWithExample(text: string, inputs: Input[]): string[] {
  const [example] = inputs.toSorted((a, b) => inputSize(a) - inputSize(b));
  return example ? [`${text}, such as ${shorten(JSON.stringify(caseLineOf(example)), 200)}`] : [];
}

interface Findings {
  score: MutantScore;
  added: CaseLine[];
  notes: string[];
}

function tryMutants(
  step: Step,
  task: PortTask,
  vetting: Vetting,
  options: MutantOptions,
  avoided: Case[],
): Promise<Findings> {
  const { sandboxes, say } = step;
  const { mutants: size = DEFAULT_MUTANTS, harden: isHardening = false, runs = LOCK_RUNS } = options;
  // Other cases give other samples, so hardening a task again works on mutants that it has not seen.
  const seed = digestOf(task.cases.map(({ id }) => id).sort());
  const draw = (purpose: string): Promise<Drawn[]> =>
    drawInputs(sandboxes, { ...task, cases: [...task.cases, ...avoided] }, `${seed} ${purpose}`, DRAWS);
  return withMutableLibrary(sandboxes, task, { lines: vetting.lines, seed }, async (library) => {
    const samples = splitSamples(library.mutants, size, isHardening);
    say?.(`building ${counted(samples.fresh.length + samples.hardening.length, 'mutant')}`);
    const build = await library.build([...samples.fresh, ...samples.hardening]);
    const isFresh = ({ id }: Mutant): boolean => id < samples.fresh.length;
    const cases = await observeHidden(build, task, vetting);

    let hardening: Hardening = { added: [], disputed: [] };
    const groups = new Map<string, string | undefined>();
    if (isHardening) {
      const survivors = await survivorsOf(
        build,
        build.mutants.filter((mutant) => !isFresh(mutant)),
        cases,
      );
      say?.(`looking for cases that kill ${counted(survivors.length, 'survivor')}`);
      const draws = await draw('hardening');
      for (const input of draws) groups.set(inputId(input), input.group);
      const excluded = new Set([...task.cases, ...avoided].map(({ id }) => id));
      hardening = await harden(sandboxes, task, survivors, {
        build,
        seed: `${seed} hardening`,
        cases,
        draws,
        runs,
        excluded,
      });
    }
    const { added, disputed } = hardening;
    say?.(`measuring with ${counted(samples.fresh.length, 'mutant')}`);
    const { score, exposing } = await measure(build.mutants.filter(isFresh), {
      build,
      seed,
      cases: [...cases, ...added],
      draws: await draw('measuring'),
    });
    const notes = [
      ...noteWithExample(
        `the reference port disagrees with the oracle on ${counted(disputed.length, 'input')}, left out`,
        disputed,
      ),
      ...noteWithExample('survivors differ on inputs that no hidden case is like', exposing),
    ];
    return {
      score,
      notes,
      added: added.map((input) => ({ ...caseLineOf(input), group: groups.get(inputId(input)), hardened: true })),
    };
  });
}

/**
 * Vets a task and, if the options ask for it, measures and hardens its hidden cases. The vetting that it gives covers
 * the added cases. None of those is one of the `avoided`.
 */
export async function vetWithMutants(
  step: Step,
  task: PortTask | DrivenFunctionTask,
  options: MutantOptions,
  { avoided = [], known }: { avoided?: Case[]; known?: Vetting['outcomes'] },
): Promise<{ vetting: Vetting; added: CaseLine[] }> {
  const first = await vetTask(step, task, options.runs, known);
  if ((options.mutants === undefined && !options.harden) || first.problem !== undefined)
    return { vetting: first, added: [] };
  const obstacle =
    obstacleToMutants(task, first.lock.coverage) ?? (first.hidden === 0 ? 'it has no hidden case' : undefined);
  if (obstacle !== undefined || task.kind !== 'port') {
    return { vetting: { ...first, notes: [...first.notes, `no mutants were tried: ${obstacle}`] }, added: [] };
  }
  const { score, added, notes } = await tryMutants(step, task, first, options, avoided);
  const cases = [...task.cases, ...casesOf(added, Math.max(...task.cases.map(({ line }) => line)))];
  const vetting = added.length === 0 ? first : await vetTask(step, { ...task, cases }, options.runs, first.outcomes);
  return {
    vetting: { ...vetting, lock: { ...vetting.lock, mutants: score }, notes: [...vetting.notes, ...notes] },
    added,
  };
}
