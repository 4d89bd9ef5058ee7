import { measuringLimits } from '../../../oracle/coverage/probe.ts';
import {
  type MutableLibrary,
  type MutantBuild,
  type Observed,
  withMutableLibrary,
} from '../../../oracle/mutants/build.ts';
import type { Mutant } from '../../../oracle/mutants/mutant.ts';
import { type Exposure, likelySurvivorsOf } from '../../../oracle/mutants/search.ts';
import { inputSize } from '../../../oracle/vary/shrink.ts';
import { digestOf, sha256 } from '../../../specs/digest.ts';
import { InputError, LastingError } from '../../../specs/errors.ts';
import type { CaseLine, LockedCoverage } from '../../../specs/formats/suite.ts';
import { caseLineOf, casesOf, inputId, splitCases } from '../../../specs/suite/cases.ts';
import type { Case, DrivenFunctionTask, Input, PortTask } from '../../../specs/suite/task.ts';
import { counted, shorten } from '../../../specs/visible.ts';
import { drawInputs } from '../../../oracle/generator/draw.ts';
import { vet } from '../../../oracle/vet.ts';
import { type Arbiter, withArbiter } from './arbiter.ts';
import { harden } from './harden.ts';
import { type Measure, measure } from './measure.ts';
import { type Gap, LOCK_RUNS, type TaskContext, vetTask, type Vetting } from './vetting.ts';

/** The size of the measured sample when `--harden` comes without `--mutants`. */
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

/** A third of all mutants is held out of every hardening, so that a later measure is still on mutants that none has seen. */
function isHeldOut({ file, edit, replacement }: Mutant): boolean {
  return Number.parseInt(digestOf([file, edit, replacement]).slice(0, 8), 16) % 3 === 0;
}

export function splitSamples(
  pool: Mutant[],
  size: number,
  { isHardening, wasHardened }: { isHardening: boolean; wasHardened: boolean },
): { hardening: Mutant[]; fresh: Mutant[] } {
  return {
    fresh: (isHardening || wasHardened ? pool.filter(isHeldOut) : pool).slice(0, size),
    hardening: isHardening ? pool.filter((mutant) => !isHeldOut(mutant)).slice(0, 2 * size) : [],
  };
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

/** A note that ends in the smallest of the inputs, if there is one. */
function noteWithExample(text: string, inputs: Input[]): string[] {
  const [example] = inputs.toSorted((a, b) => inputSize(a) - inputSize(b));
  return example ? [`${text}, such as ${shorten(JSON.stringify(caseLineOf(example)), 200)}`] : [];
}

interface Findings extends Measure {
  added: CaseLine[];
  /** The outcomes of the added cases. */
  outcomes: Vetting['outcomes'];
  unhardened: Exposure[];
  disputed: Input[];
}

async function tryMutants(
  context: TaskContext,
  task: PortTask,
  vetting: Vetting,
  options: MutantOptions,
  avoided: Case[],
): Promise<Findings> {
  const { sandboxes, say } = context;
  const { mutants: size = DEFAULT_MUTANTS, harden: isHardening = false, runs = LOCK_RUNS } = options;
  // Other cases give other samples and draws, so hardening a task again goes further.
  const seed = digestOf(task.cases.map(({ id }) => id).sort());
  const known = [...task.cases, ...avoided];
  const draws = await drawInputs(sandboxes, { ...task, cases: known }, seed, isHardening ? 2 * DRAWS : DRAWS);
  // Hardening gets the first draws, since a generator may begin with boundary values that no later draw is like.
  const [forHardening, forMeasure] = [draws.slice(0, DRAWS), draws.slice(-DRAWS)];

  const work = async (library: MutableLibrary, arbiter: Arbiter): Promise<Findings> => {
    const wasHardened = task.cases.some(({ isHardened }) => isHardened);
    const samples = splitSamples(library.mutants, size, { isHardening, wasHardened });
    say?.(`building ${counted(samples.fresh.length + samples.hardening.length, 'mutant')}`);
    const build = await library.build([...samples.fresh, ...samples.hardening]);
    const fresh = build.mutants.filter(({ id }) => id < samples.fresh.length);
    const cases = await observeHidden(build, task, vetting);

    const survivors = await likelySurvivorsOf(build, build.mutants.slice(fresh.length), cases);
    if (isHardening) say?.(`looking for cases that kill ${counted(survivors.length, 'survivor')}`);
    const excluded = new Set(known.map(({ id }) => id));
    const { found, unhardened } = await harden(arbiter, survivors, {
      build,
      seed: `${seed} hardening`,
      cases,
      draws: forHardening,
      excluded,
    });
    const recordings = await vet(arbiter.oracle, found, runs);
    const added = found.filter(({ digest }, index) => {
      const recording = recordings[index];
      return recording && 'stdout' in recording && sha256(recording.stdout) === digest;
    });

    say?.(`measuring with ${counted(fresh.length, 'mutant')}`);
    const groups = new Map(draws.map((input) => [inputId(input), input.group]));
    return {
      ...(await measure(arbiter, fresh, { build, seed, cases: [...cases, ...added], draws: forMeasure })),
      added: added.map((input) => ({ ...caseLineOf(input), group: groups.get(inputId(input)), hardened: true })),
      outcomes: new Map(added.map((input) => [inputId(input), { digest: input.digest }])),
      unhardened,
      disputed: arbiter.disputed,
    };
  };
  return withMutableLibrary(sandboxes, task, { lines: vetting.lines, seed }, (library) =>
    withArbiter(sandboxes, task, draws, (arbiter) => work(library, arbiter)),
  );
}

function gapsOf({ disputed, exposed, outside, unhardened }: Findings): Vetting['gaps'] {
  const gaps = (exposures: Exposure[]): Gap[] =>
    exposures.map(({ mutant: { file, line, kind }, input }) => ({ file, line, kind, input: caseLineOf(input) }));
  return {
    exposed: gaps(exposed),
    outside: gaps(outside),
    unhardened: gaps(unhardened),
    disputed: disputed.map(caseLineOf),
  };
}

function notesOf({ disputed, exposed, outside, unhardened }: Findings): string[] {
  const inputsOf = (exposures: Exposure[]): Input[] => exposures.map(({ input }) => input);
  return [
    ...noteWithExample(
      `the reference port disagrees with the oracle on ${counted(disputed.length, 'input')}, left out`,
      disputed,
    ),
    ...noteWithExample('hardening left out inputs that the generator may lack', inputsOf(unhardened)),
    ...noteWithExample('survivors differ on inputs that no hidden case is like', inputsOf(exposed)),
    ...noteWithExample('survivors differ only on inputs that the spec may rule out', inputsOf(outside)),
  ];
}

/**
 * Vets a task and, if the options ask for it, measures and hardens its hidden cases. The vetting that it gives covers
 * the added cases. None of those is one of the `avoided`.
 */
export async function vetWithMutants(
  context: TaskContext,
  task: PortTask | DrivenFunctionTask,
  options: MutantOptions,
  { avoided = [], known }: { avoided?: Case[]; known?: Vetting['outcomes'] },
): Promise<{ vetting: Vetting; added: CaseLine[] }> {
  const first = await vetTask(context, task, options.runs, known);
  if ((options.mutants === undefined && !options.harden) || first.problem !== undefined)
    return { vetting: first, added: [] };
  const obstacle =
    obstacleToMutants(task, first.lock.coverage) ?? (first.hidden === 0 ? 'it has no hidden case' : undefined);
  if (obstacle !== undefined || task.kind !== 'port') {
    return { vetting: { ...first, notes: [...first.notes, `no mutants were tried: ${obstacle}`] }, added: [] };
  }
  const findings = await tryMutants(context, task, first, options, avoided);
  const { score, added, outcomes } = findings;
  const cases = [...task.cases, ...casesOf(added, Math.max(...task.cases.map(({ line }) => line)))];
  const vetting =
    added.length === 0
      ? first
      : await vetTask(context, { ...task, cases }, options.runs, new Map([...first.outcomes, ...outcomes]));

  const notes = [...vetting.notes, ...notesOf(findings)];
  return { vetting: { ...vetting, lock: { ...vetting.lock, mutants: score }, notes, gaps: gapsOf(findings) }, added };
}
