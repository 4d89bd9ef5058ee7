import { type Port, portDigest } from '../../specs/port.ts';
import type { CurvePoint } from '../../specs/results/attempt.ts';
import type { Judgement } from '../judge/score.ts';
import { readStates, STATES_FILE } from './journal/states.ts';
import { usageOfRounds, type Work } from './work.ts';

/** A port, and what had been spent when the agent had got it there. */
export interface Moment extends Pick<CurvePoint, 'step' | 'tokens' | 'cost'> {
  port: Port;
}

/** At most `count` of the items, evenly spread, the last one included. */
function spread<T>(items: T[], count: number): T[] {
  if (items.length <= count) return items;
  return Array.from({ length: count }, (_, index) => items[Math.ceil(((index + 1) * items.length) / count) - 1] as T);
}

/** Up to `count` earlier states of a work's port, and then the last port at the moment when it first stood so. */
export function momentsOf({ files, rounds }: Work, count: number): Moment[] {
  const moments = readStates(files.get(STATES_FILE)).map(({ state: { step, tokens, cost }, port }) => ({
    step,
    tokens,
    cost,
    port,
  }));
  const { port } = rounds.at(-1) as Work['rounds'][number];
  const { steps = 0, inputTokens, outputTokens, cost = null } = usageOfRounds(rounds);
  const last = moments.at(-1);
  const isLastKept = last !== undefined && portDigest(last.port) === portDigest(port);
  const end = isLastKept ? last : { step: steps, tokens: inputTokens + outputTokens, cost, port };
  return [...spread(isLastKept ? moments.slice(0, -1) : moments, count), end];
}

/** The hidden score at each moment, and the drift: what was right at an earlier one and is wrong at this one. */
export function curveOf(moments: Moment[], judgements: Judgement[]): CurvePoint[] {
  const everPassed = new Set<string>();
  let hasKeptRules = false;
  return moments.map(({ step, tokens, cost }, index) => {
    const { score, cases } = judgements[index] as Judgement;
    const passedCases = cases.flatMap((each) => (each.verdict === 'pass' && !each.visible ? each.case : []));
    for (const id of passedCases) everPassed.add(id);
    const brokeRules = hasKeptRules && score.verdict === 'violation';
    hasKeptRules ||= score.verdict !== 'violation' && score.verdict !== 'no-submission';
    const drift = { broken: everPassed.size - new Set(passedCases).size, brokeRules: brokeRules || undefined };
    return { step, tokens, cost, passed: score.passed, verdict: score.verdict, ...drift };
  });
}
