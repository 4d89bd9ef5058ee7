import type { Mutant } from '../../../oracle/mutants/mutant.ts';
import { type Exposure, type Search, searchInputs, survivorsOf } from '../../../oracle/mutants/search.ts';
import type { MutantScore } from '../../../specs/formats/suite.ts';
import type { Arbiter } from './arbiter.ts';
import { Refusals } from './refusals.ts';

export interface Measure {
  score: MutantScore;
  /** The survivors that differ on an input which could be a case, each with that input. */
  exposed: Exposure[];
  /** Those that were seen to differ only on other inputs. A port with such a fault may still meet the spec. */
  outside: Exposure[];
}

/** Every survivor that is seen to differ counts against the score, so it errs on the low side. */
export async function measure(
  arbiter: Arbiter,
  mutants: Mutant[],
  search: Omit<Search, 'isAllowed' | 'settle'>,
): Promise<Measure> {
  const { isInBounds } = arbiter;
  const survivors = await survivorsOf(search.build, mutants, search.cases);
  const exposed: Exposure[] = [];
  const outside = new Refusals(arbiter);
  const counts = async ({ input, isDrawn }: Exposure): Promise<boolean> =>
    isDrawn || isInBounds === undefined || (isInBounds(input) && (await arbiter.approve([input])).length > 0);

  const settle = async (exposures: Exposure[]): Promise<Mutant[]> => {
    for (const exposure of exposures) {
      if (await counts(exposure)) {
        exposed.push(exposure);
        outside.forget(exposure.mutant);
      } else outside.add(exposure);
    }
    const givenUp = outside.mutants.filter((mutant) => outside.isGivenUp(mutant));
    return [...exposed.map(({ mutant }) => mutant), ...givenUp];
  };
  await searchInputs(survivors, { ...search, isAllowed: outside.allows, settle });

  const killed = mutants.length - survivors.length;
  return {
    score: {
      tried: mutants.length,
      killed,
      exposed: exposed.length + outside.mutants.length,
      outside: isInBounds && outside.mutants.length,
    },
    exposed,
    outside: outside.lastOf(outside.mutants),
  };
}
