import type { Observed } from '../../../oracle/mutants/build.ts';
import { differencesInGroups } from '../../../oracle/mutants/groups.ts';
import type { Mutant } from '../../../oracle/mutants/mutant.ts';
import { type Exposure, type Search, searchInputs, shrinkExposure } from '../../../oracle/mutants/search.ts';
import { inputId } from '../../../specs/suite/cases.ts';
import type { Arbiter } from './arbiter.ts';
import { Refusals } from './refusals.ts';

export interface HardenOptions extends Pick<Search, 'build' | 'seed' | 'cases' | 'draws'> {
  /** The ids of inputs that must not be added. */
  excluded: ReadonlySet<string>;
}

export interface Hardening {
  found: Observed[];
  /** The survivors that differ only on inputs which could not be added, each with the last of those. */
  unhardened: Exposure[];
}

/**
 * Finds inputs that kill the survivors. The generator's are taken as they are, since shrinking could lead them out of
 * the spec. Varied inputs need a reference port, and are shrunk.
 */
export async function harden(arbiter: Arbiter, survivors: Mutant[], options: HardenOptions): Promise<Hardening> {
  const { build, cases, excluded } = options;
  const { isInBounds } = arbiter;
  const added: Observed[] = [];
  const alive = new Set(survivors);
  const refused = new Refusals(arbiter);
  const approved = async (input: Observed): Promise<boolean> =>
    !excluded.has(inputId(input)) && (await arbiter.approve([input])).length > 0;

  const add = async (input: Observed): Promise<void> => {
    // Two mutants' inputs can shrink to the same one.
    if (added.some((other) => inputId(other) === inputId(input))) return;
    added.push(input);
    for (const mutant of (await differencesInGroups(build, [...alive], [input])).keys()) alive.delete(mutant);
  };

  const settle = async (exposures: Exposure[]): Promise<Mutant[]> => {
    for (const exposure of exposures) {
      const { mutant, input, isDrawn } = exposure;
      if (!alive.has(mutant)) continue;
      if (!((isDrawn || isInBounds?.(input)) && (await approved(input)))) {
        refused.add(exposure);
        continue;
      }
      const shrunk = isDrawn ? input : await shrinkExposure(build, exposure, { cases, isAllowed: isInBounds });
      alive.delete(mutant);
      await add(shrunk !== input && (await approved(shrunk)) ? shrunk : input);
    }
    return survivors.filter((mutant) => !alive.has(mutant) || refused.isGivenUp(mutant));
  };
  // An input out of bounds is never added, but the first one for each mutant shows the author what the generator lacks.
  await searchInputs(survivors, { ...options, isAllowed: isInBounds && refused.allows, settle });
  return { found: added, unhardened: refused.lastOf([...alive]) };
}
