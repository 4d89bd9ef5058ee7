import { canAffect, type MutantBuild, type Observed } from './build.ts';
import type { Mutant } from './mutant.ts';

const GROUP_SIZE = 10;

/** Mutants this close in one file are kept apart, since one could bypass the other and so hide it. */
const NEARBY_LINES = 2;

function isNear(a: Mutant, b: Mutant): boolean {
  return a.file === b.file && Math.abs(a.line - b.line) <= NEARBY_LINES;
}

function groupsOf(mutants: Mutant[]): Mutant[][] {
  const groups: Mutant[][] = [];
  for (const mutant of mutants) {
    const group = groups.find((each) => each.length < GROUP_SIZE && !each.some((other) => isNear(mutant, other)));
    if (group) group.push(mutant);
    else groups.push([mutant]);
  }
  return groups;
}

/**
 * Finds for each mutant one of the inputs on which it differs, if it can. Most survivors differ on none, so they are
 * turned on in groups, and are run alone only where a group differs. A mutant that another one hides may be missed.
 * `inputsFor` gives those of the inputs that a mutant is to be run on.
 */
export async function differencesInGroups<O extends Observed>(
  build: MutantBuild,
  mutants: Mutant[],
  inputs: O[],
  inputsFor: (mutant: Mutant, affected: O[]) => O[] = (_, affected) => affected,
): Promise<Map<Mutant, O>> {
  const affectedBy = (mutant: Mutant): O[] => inputs.filter((input) => canAffect(input, mutant));
  const wanted = new Map(mutants.map((mutant) => [mutant, new Set(inputsFor(mutant, affectedBy(mutant)))]));
  const found = new Map<Mutant, O>();
  const search = async (group: Mutant[], among: O[]): Promise<void> => {
    const open = among.filter((input) => group.some((mutant) => wanted.get(mutant)?.has(input)));
    const input = await build.firstDifference(group, open);
    if (input === undefined) return;
    const tryAlone = async (mutant: Mutant): Promise<void> => {
      if (!wanted.get(mutant)?.has(input)) return;
      if (group.length === 1 || (await build.firstDifference([mutant], [input]))) found.set(mutant, input);
    };
    await Promise.all(group.map(tryAlone));
    const [left, later] = [group.filter((mutant) => !found.has(mutant)), open.slice(open.indexOf(input) + 1)];
    // A group that differs although none of its mutants does would go on differing, so it is split.
    const half = left.length === group.length ? Math.ceil(left.length / 2) : left.length;
    await Promise.all([search(left.slice(0, half), later), search(left.slice(half), later)]);
  };
  const runnable = mutants.filter((mutant) => wanted.get(mutant)?.size);
  await Promise.all(groupsOf(runnable).map((group) => search(group, inputs)));
  return found;
}
