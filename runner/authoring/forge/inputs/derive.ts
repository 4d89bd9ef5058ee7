import { type Call, conform, type Field } from '../../../../oracle/survey/shape.ts';
import type { Definition, DerivedDriver } from '../../../../oracle/survey/survey.ts';
import type { Random } from '../../../../oracle/vary/random.ts';
import type { Proposer } from './explore.ts';
import { unusual } from './pick.ts';
import { cover, type Proposal } from './samples.ts';
import { variedToward } from './search.ts';
import { freshCall, varied } from './values.ts';

const FIRST_ROUND = 140;
const LATER_ROUNDS = 220;
/** So many more inputs of each later round are aimed at the branches that are left. */
const AIMED = 200;
const MAX_SEEDS = 80;

/** Inputs without a model: the calls that were traced, new values of the fields' types, and edits of what worked. */
export function derivedProposer(
  { seeds, encode }: DerivedDriver,
  fields: Field[],
  random: Random,
  definition?: Definition,
): Proposer {
  const proposalOf = (raw: Call, isPublished = false): Proposal[] => {
    const call = conform(raw, fields);
    return call ? [{ ...encode(call), call, isPublished }] : [];
  };
  const seeded = seeds.flatMap(({ call, isPublished }) => proposalOf(call, isPublished));
  const tested = seeded.filter(({ isPublished }) => !isPublished);
  const stride = Math.ceil(tested.length / MAX_SEEDS);
  const first = [...seeded.filter(({ isPublished }) => isPublished), ...tested.filter((_, at) => at % stride === 0)];

  return (round, samples, missed) => {
    const pools = (round === 0 ? [first] : [cover(samples), unusual(samples)]).filter(({ length }) => length > 0);
    const parent = (): Call => random.pick<Proposal>(random.pick(pools)).call ?? {};
    const draw = (): Call => {
      if (pools.length === 0 || random.oneIn(3)) return freshCall(fields, random);
      const once = varied(parent(), parent(), fields, random);
      return random.oneIn(3) ? varied(once, parent(), fields, random) : once;
    };
    const drawn = Array.from({ length: round === 0 ? FIRST_ROUND : LATER_ROUNDS }, () => proposalOf(draw()));
    const aimed = Array.from({ length: samples.length > 0 && missed.length > 0 ? AIMED : 0 }, (_, index) =>
      definition
        ? proposalOf(variedToward(missed[index % missed.length] as string, samples, { definition, fields }, random))
        : [],
    );
    return Promise.resolve([...(round === 0 ? first : []), ...drawn.flat(), ...aimed.flat()]);
  };
}
