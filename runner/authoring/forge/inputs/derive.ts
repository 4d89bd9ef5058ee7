import type { Random } from '../../../../oracle/mutate/random.ts';
import { type Harness, isError } from '../drivers/harness.ts';
import type { Proposer } from './explore.ts';
import { type Call, conform, type Field } from './shape.ts';
import { cover, type Proposal } from './trial.ts';
import { freshCall, varied } from './values.ts';

const FIRST_ROUND = 140;
const LATER_ROUNDS = 220;
const MAX_SEEDS = 80;

/** Inputs without a model: the calls that were traced, new values of the fields' types, and edits of what worked. */
export function derivedProposer({ seeds, encode }: Harness, fields: Field[], random: Random): Proposer {
  const proposalOf = (raw: Call, isPublished = false): Proposal[] => {
    const call = conform(raw, fields);
    return call ? [{ ...encode(call), call, isPublished }] : [];
  };
  const seeded = seeds.flatMap(({ call, isPublished }) => proposalOf(call, isPublished));
  const tested = seeded.filter(({ isPublished }) => !isPublished);
  const stride = Math.ceil(tested.length / MAX_SEEDS);
  const first = [...seeded.filter(({ isPublished }) => isPublished), ...tested.filter((_, at) => at % stride === 0)];

  return (round, trials) => {
    // Each distinct result gets one parent, so that the rare side of a predicate breeds as much as the common one.
    const results = new Map(trials.filter(({ stdout }) => !isError(stdout)).map((each) => [String(each.stdout), each]));
    const parents = (
      round === 0 ? first : [...cover(trials), ...cover(trials), ...[...results.values()].slice(-20)]
    ).map(({ call = {} }) => call);
    const draw = (): Call => {
      if (parents.length === 0 || random.oneIn(3)) return freshCall(fields, random);
      const once = varied(random.pick(parents), random.pick(parents), fields, random);
      return random.oneIn(3) ? varied(once, random.pick(parents), fields, random) : once;
    };
    const drawn = Array.from({ length: round === 0 ? FIRST_ROUND : LATER_ROUNDS }, () => proposalOf(draw()));
    return Promise.resolve([...(round === 0 ? first : []), ...drawn.flat()]);
  };
}
