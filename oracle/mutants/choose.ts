import { isDeepStrictEqual } from 'node:util';
import { inputId } from '../../specs/suite/cases.ts';
import { canAffect, type MutableLibrary, type MutantBuild, type Observed } from './build.ts';
import type { Mutant } from './mutant.ts';

/** A change must alter this share of the hidden cases, and at least two of them. */
const LEAST_SHARE = 0.01;
const MOST_SHARE = 0.1;
const FEWEST_CASES = 2;

/** Mutants are tried in waves of this many, and a mutant's cases in batches of this many, so that both can stop early. */
const WAVE_SIZE = 40;
const BATCH_SIZE = 8;

/** How many changes beyond those wanted are kept, if they turn up, in case the last checks reject some. */
const SPARE_CHANGES = 2;

/** How many of the inputs beyond the task's cases each change is tried on, to see that it does not crash. */
const EXTRA_RUNS = 60;

export interface Samples {
  visible: Observed[];
  hidden: Observed[];
  /** Further inputs like those that an agent may probe with. */
  extra: Observed[];
}

/** A mutant that would make a fair change. */
export interface FairChange {
  mutant: Mutant;
  /** The SHA-256 of the new output of each hidden case that it alters, by the case's id. */
  outputs: Map<string, string>;
}

/** The fewest and the most hidden cases that one change may alter. */
export function allowedCounts(hidden: number): [number, number] {
  return [
    Math.max(FEWEST_CASES, Math.round(LEAST_SHARE * hidden)),
    Math.max(FEWEST_CASES, Math.floor(MOST_SHARE * hidden)),
  ];
}

/** The cases that are `taken` by other changes are run first, since a difference on one of them settles the matter. */
async function fairChange(
  build: MutantBuild,
  mutant: Mutant,
  hidden: Observed[],
  taken: ReadonlySet<Observed>,
): Promise<FairChange | undefined> {
  const [fewest, most] = allowedCounts(hidden.length);
  const free = hidden.filter((input) => canAffect(input, mutant) && !taken.has(input));
  if (free.length < fewest || (await build.firstDifference([mutant], [...taken]))) return undefined;
  const outputs = new Map<string, string>();
  for (let at = 0; at < free.length && outputs.size + free.length - at >= fewest; at += BATCH_SIZE) {
    const batch = free.slice(at, at + BATCH_SIZE);
    for (const [index, digest] of (await build.digests([mutant], batch)).entries()) {
      const input = batch[index] as Observed;
      if (digest === null) return undefined;
      if (digest !== input.digest) outputs.set(inputId(input), digest);
    }
    if (outputs.size > most) return undefined;
  }
  return outputs.size < fewest ? undefined : { mutant, outputs };
}

async function crashesElsewhere(build: MutantBuild, mutant: Mutant, { visible, extra }: Samples): Promise<boolean> {
  const others = [...visible, ...extra.filter((input) => canAffect(input, mutant)).slice(0, EXTRA_RUNS)];
  return (await build.digests([mutant], others)).includes(null);
}

/** The SHA-256 that each hidden case must have when all of the changes are made and none masks another. */
export function combinedOutputs(changes: FairChange[], hidden: Observed[]): string[] {
  const altered = new Map(changes.flatMap(({ outputs }) => [...outputs]));
  return hidden.map((input) => altered.get(inputId(input)) ?? input.digest);
}

/** Whether the build, with these mutants on, ends well on every case and prints what each change does alone. */
async function worksTogether(
  build: MutantBuild,
  mutants: Mutant[],
  changes: FairChange[],
  { visible, hidden }: Samples,
): Promise<boolean> {
  const [onVisible, onHidden] = await Promise.all([build.digests(mutants, visible), build.digests(mutants, hidden)]);
  return !onVisible.includes(null) && isDeepStrictEqual(onHidden, combinedOutputs(changes, hidden));
}

function mutantsOf(changes: FairChange[]): Mutant[] {
  return changes.map(({ mutant }) => mutant);
}

function overlaps({ mutant, outputs }: FairChange, other: FairChange): boolean {
  const isSameLine = mutant.file === other.mutant.file && mutant.line === other.mutant.line;
  return isSameLine || [...outputs.keys()].some((id) => other.outputs.has(id));
}

/** About `count` fair changes, in the build's order, of which no two alter the same hidden case or mask each other. */
export async function chooseChanges(
  build: MutantBuild,
  samples: Samples,
  count: number,
  say?: (detail: string) => void,
): Promise<FairChange[]> {
  const chosen: FairChange[] = [];
  for (let at = 0; at < build.mutants.length && chosen.length < count; at += WAVE_SIZE) {
    say?.(`${at} mutants tried, ${chosen.length} fit`);
    const taken = new Set(samples.hidden.filter((input) => chosen.some(({ outputs }) => outputs.has(inputId(input)))));
    const wave = await Promise.all(
      build.mutants.slice(at, at + WAVE_SIZE).map((mutant) => fairChange(build, mutant, samples.hidden, taken)),
    );
    for (const change of wave.filter((each) => each !== undefined)) {
      if (chosen.length === count + SPARE_CHANGES || chosen.some((other) => overlaps(change, other))) continue;
      if (await crashesElsewhere(build, change.mutant, samples)) continue;
      const all = [...chosen, change];
      if (chosen.length === 0 || (await worksTogether(build, mutantsOf(all), all, samples))) chosen.push(change);
    }
  }
  return chosen;
}

/**
 * The first `count` of the changes that also hold in a build which detects undefined behaviour. A case on which even the
 * unchanged library has some is passed over, but no change may alter such a case.
 */
export async function checkedChanges(
  library: MutableLibrary,
  changes: FairChange[],
  { visible, hidden }: Samples,
  count: number,
  cpuSeconds: number,
): Promise<FairChange[]> {
  const build = await library.build(mutantsOf(changes), 'checked');
  const samples = {
    visible: await build.observe(visible, cpuSeconds),
    hidden: await build.observe(hidden, cpuSeconds),
    extra: [],
  };
  const clean = new Set(samples.hidden.map(inputId));
  const [kept, on]: [FairChange[], Mutant[]] = [[], []];
  for (const mutant of build.mutants) {
    const change = changes[mutant.id] as FairChange;
    if (kept.length === count || ![...change.outputs.keys()].every((id) => clean.has(id))) continue;
    if (!(await worksTogether(build, [...on, mutant], [...kept, change], samples))) continue;
    kept.push(change);
    on.push(mutant);
  }
  return kept;
}
