import { isUtf8 } from 'node:buffer';
import { inputId } from '../../specs/suite/cases.ts';
import type { Input } from '../../specs/suite/task.ts';
import { NUMBER } from '../vary/number.ts';
import { Random } from '../vary/random.ts';
import { shrink } from '../vary/shrink.ts';
import { replaceOne } from '../vary/text.ts';
import { isRunnable, modePositions, OPTION_NAME, variants } from '../vary/vary.ts';
import { canAffect, type MutantBuild, type Observed, reaches } from './build.ts';
import { differencesInGroups } from './groups.ts';
import type { Mutant } from './mutant.ts';

const ROUNDS = 5;
const INPUTS_PER_ROUND = 200;
const INPUTS_PER_MUTANT = 50;

/** Many survivors never differ, so each gets only this many runs on the fresh draws, and on each round after them. */
const RUNS_ON_DRAWS = 80;
const RUNS_PER_ROUND = 20;

/** Most mutants die on their first few cases, and until then would only break up groups. */
const RUNS_ALONE = 8;

/** The original must print the same this many times on an input that exposes a mutant. */
const STEADY_RUNS = 3;

/** How many smaller inputs are tried for one that exposes a mutant. */
const SHRINK_TRIES = 32;

/** An input that takes the original longer than this would leave a slower port too little of its limit. */
export const SEARCH_CPU_SECONDS = 0.5;

/** A task whose typical case takes longer than this gets fewer inputs, in proportion, but at least this share of them. */
const QUICK_CASE_SECONDS = 0.05;
const LEAST_SHARE = 0.1;

const LONGEST_RESIZE = 1024;
const WORD = /[\p{L}\p{N}]+/gu;

export interface Exposure {
  mutant: Mutant;
  input: Observed;
  /** Whether the input came from the task's generator. */
  isDrawn: boolean;
}

export interface Search {
  build: MutantBuild;
  seed: string;
  /** The task's own cases, from which inputs are varied. */
  cases: Observed[];
  /** Fresh inputs from the task's generator. */
  draws: Input[];
  /** Says which varied inputs may be tried on a mutant after the draws. Without it none is. */
  isAllowed?: (input: Input, mutant: Mutant) => boolean;
  /** Is given each round's finds, and gives the mutants that need no further search. */
  settle: (exposures: Exposure[]) => Promise<Mutant[]>;
}

/** Puts a constant into a text: as a number, as the length of a word, or as characters. */
export function withConstant(text: string, constant: number | string, random: Random): string {
  const at = random.below(text.length + 1);
  if (typeof constant === 'string') return text.slice(0, at) + constant + text.slice(at + random.below(2));
  const value = constant + random.below(3) - 1;
  // A length in bytes is twice as many hexadecimal digits.
  const length = Math.max(0, Math.min(value * random.pick([1, 2]), LONGEST_RESIZE));
  return random.pick([
    () => replaceOne(text, NUMBER, () => String(value), random),
    () => replaceOne(text, WORD, (word) => word.repeat(Math.ceil(length / word.length)).slice(0, length), random),
    () => text.slice(0, at) + String.fromCodePoint(Math.max(1, Math.min(value, 0x10ffff))) + text.slice(at + 1),
  ])();
}

/** An input that reaches the mutant's line, edited at random or with one of the line's constants. */
function variedToward(mutant: Mutant, known: Observed[], examples: Observed[], random: Random): Input[] {
  const near = known.filter((input) => reaches(input, mutant));
  const affected = near.filter((input) => canAffect(input, mutant));
  const parents = [affected, near, known].find(({ length }) => length > 0 && !random.oneIn(8)) ?? known;
  if (mutant.constants.length === 0 || random.oneIn(3)) {
    return variants([random.pick(parents), random.pick(parents)], {
      seed: String(random.below(2 ** 32)),
      count: 1,
      examples,
    });
  }
  const { args, stdin } = random.pick(parents);
  const edit = (text: string): string => withConstant(text, random.pick(mutant.constants), random).toWellFormed();
  const modes = modePositions(examples);
  const places = [...args.keys()].filter((at) => !modes.has(at) && !OPTION_NAME.test(args[at] ?? ''));
  if (stdin.length > 0 && isUtf8(stdin) && (places.length === 0 || random.oneIn(2))) {
    return [{ args, stdin: Buffer.from(edit(stdin.toString())) }];
  }
  const at = random.pick(places);
  return places.length === 0 ? [] : [{ args: args.with(at, edit(args[at] ?? '')), stdin }].filter(isRunnable);
}

/**
 * The input as a fresh process of the original runs it, if the mutant differs on it. An input on which the original
 * differs from itself, as a signature with a broken key and random blinding does, shows nothing about the mutant.
 */
async function exposing(build: MutantBuild, mutant: Mutant, input: Input): Promise<Observed | undefined> {
  const runs = await build.observe(Array<Input>(STEADY_RUNS).fill(input), SEARCH_CPU_SECONDS);
  const isSteady = runs.length === STEADY_RUNS && runs.every(({ digest }) => digest === runs[0]?.digest);
  return isSteady ? build.firstDifference([mutant], runs.slice(0, 1)) : undefined;
}

/** The share of the usual number of inputs that a search can afford. */
export function affordableShare(cases: Pick<Observed, 'cpuSeconds'>[]): number {
  const median = cases.map(({ cpuSeconds }) => cpuSeconds).sort((a, b) => a - b)[Math.floor(cases.length / 2)] ?? 0;
  return Math.max(LEAST_SHARE, Math.min(1, QUICK_CASE_SECONDS / median));
}

/** Looks for inputs on which the survivors differ from the original: fresh draws first, then varied inputs. */
export async function searchInputs(
  survivors: Mutant[],
  { build, seed, cases, draws, isAllowed, settle }: Search,
): Promise<void> {
  const random = new Random(seed);
  const seen = new Set(cases.map(inputId));
  const isNew = (input: Input): boolean => !seen.has(inputId(input)) && Boolean(seen.add(inputId(input)));
  const novelties: Observed[] = [];
  const paths = new Set(cases.map(({ marks }) => marks));
  let open = survivors;
  if (open.length === 0 || cases.length === 0) return;
  const skim = await build.skimmer(cases, SEARCH_CPU_SECONDS);
  const share = affordableShare(cases);
  for (let round = 0; round <= (isAllowed ? ROUNDS : 0) && open.length > 0; round += 1) {
    const isDrawn = round === 0;
    const allowedFor = <I extends Input>(mutant: Mutant, inputs: I[]): I[] =>
      inputs.filter((input) => isDrawn || isAllowed?.(input, mutant));
    const vary = (mutant: Mutant): Input[] => {
      const parents = [...cases, ...allowedFor(mutant, novelties)];
      const length = Math.ceil(share * Math.min(INPUTS_PER_MUTANT, INPUTS_PER_ROUND / open.length));
      return allowedFor(mutant, Array.from({ length }, () => variedToward(mutant, parents, cases, random)).flat());
    };
    const inputs = isDrawn ? draws.slice(0, share * draws.length) : open.flatMap(vary);
    const observed = await skim(inputs.filter(isNew));
    // An input that marks the mutants in a new way is run first, and is varied in later rounds.
    const novel = new Set(observed.filter(({ marks }) => !paths.has(marks) && paths.add(marks)));
    novelties.push(...novel);
    const ordered = [...novel, ...observed.filter((input) => !novel.has(input))];
    const skimmed = await differencesInGroups(build, open, ordered, (mutant, affected) =>
      allowedFor(mutant, affected).slice(0, isDrawn ? RUNS_ON_DRAWS : RUNS_PER_ROUND),
    );
    const found = await Promise.all(
      open.map(async (mutant) => {
        const candidate = skimmed.get(mutant);
        const input = candidate && (await exposing(build, mutant, candidate));
        return input ? [{ mutant, input, isDrawn }] : [];
      }),
    );
    const settled = await settle(found.flat());
    // Another order makes other groups, so that no mutant hides the same one in every round.
    open = open.filter((mutant) => !settled.includes(mutant)).reverse();
  }
}

/** A smaller input that still exposes the mutant. */
export async function shrinkExposure(
  build: MutantBuild,
  { mutant, input }: Exposure,
  { cases, isAllowed }: Pick<Search, 'cases' | 'isAllowed'>,
): Promise<Observed> {
  const exposes = async (candidates: Input[]): Promise<boolean[]> => {
    const allowed = candidates.filter((candidate) => isAllowed?.(candidate, mutant));
    const observed = await build.observe(allowed, SEARCH_CPU_SECONDS, true);
    const digests = await build.digests([mutant], observed);
    const differing = new Set(observed.filter(({ digest }, index) => digests[index] !== digest).map(inputId));
    return candidates.map((candidate) => differing.has(inputId(candidate)));
  };
  const smallest = await shrink(input, exposes, SHRINK_TRIES, cases);
  return (smallest === input ? undefined : await exposing(build, mutant, smallest)) ?? input;
}

/** The mutants that print what the original does on all of the inputs. */
export async function survivorsOf(build: MutantBuild, mutants: Mutant[], inputs: Observed[]): Promise<Mutant[]> {
  const differences = await Promise.all(mutants.map((mutant) => build.firstDifference([mutant], inputs)));
  return mutants.filter((_, index) => differences[index] === undefined);
}

/** A quicker `survivorsOf`, which may keep a few mutants that one of the inputs kills. */
export async function likelySurvivorsOf(build: MutantBuild, mutants: Mutant[], inputs: Observed[]): Promise<Mutant[]> {
  const firstInputs = (mutant: Mutant): Observed[] =>
    inputs.filter((input) => canAffect(input, mutant)).slice(0, RUNS_ALONE);
  const early = await Promise.all(mutants.map((mutant) => build.firstDifference([mutant], firstInputs(mutant))));
  const alive = mutants.filter((_, index) => early[index] === undefined);
  const killed = await differencesInGroups(build, alive, inputs, (_, affected) => affected.slice(RUNS_ALONE));
  return alive.filter((mutant) => !killed.has(mutant));
}
