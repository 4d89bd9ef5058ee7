import type { Mutant } from '../../../oracle/mutants/mutant.ts';
import { type Exposure, type Search, searchInputs, survivorsOf } from '../../../oracle/mutants/search.ts';
import type { MutantScore } from '../../../specs/formats/suite.ts';
import { type Arbiter, MOST_DISPUTES } from './arbiter.ts';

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
  const outside = new Map<Mutant, Exposure[]>();
  const counts = async ({ input, isDrawn }: Exposure): Promise<boolean> =>
    isDrawn || isInBounds === undefined || (isInBounds(input) && (await arbiter.approve([input])).length > 0);

  const settle = async (exposures: Exposure[]): Promise<Mutant[]> => {
    for (const exposure of exposures) {
      const { mutant } = exposure;
      if (await counts(exposure)) {
        exposed.push(exposure);
        outside.delete(mutant);
      } else outside.set(mutant, [...(outside.get(mutant) ?? []), exposure]);
    }
    const givenUp = [...outside.keys()].filter((mutant) => (outside.get(mutant)?.length ?? 0) > MOST_DISPUTES);
    return [...exposed.map(({ mutant }) => mutant), ...givenUp];
  };
  const isAllowed: Search['isAllowed'] = (input, mutant) => !outside.has(mutant) || isInBounds?.(input) !== false;
  await searchInputs(survivors, { ...search, isAllowed, settle });

  const killed = mutants.length - survivors.length;
  return {
    score: {
      tried: mutants.length,
      killed,
      exposed: exposed.length + outside.size,
      outside: isInBounds && outside.size,
    },
    exposed,
    outside: [...outside.values()].flatMap((exposures) => exposures.slice(-1)),
  };
}
