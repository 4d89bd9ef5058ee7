import { type Port, portDigest } from '../../specs/port.ts';
import { type CurvePoint, totalUsage } from '../../specs/results/attempt.ts';
import type { Judgement } from '../judge/score.ts';
import { portsAt, readStates, STATES_FILE } from './journal/states.ts';
import type { Work } from './work.ts';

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
  const states = readStates(files.get(STATES_FILE));
  const { port } = rounds.at(-1) as Work['rounds'][number];
  const { steps = 0, inputTokens, outputTokens, cost = null } = totalUsage(rounds);
  const [last, [lastPort]] = [states.at(-1), portsAt(states, states.slice(-1))];
  const isLastKept = lastPort !== undefined && portDigest(lastPort) === portDigest(port);
  const chosen = isLastKept ? [...spread(states.slice(0, -1), count), ...states.slice(-1)] : spread(states, count);
  const ports = portsAt(states, chosen);
  const moments = chosen.map(({ step, tokens, cost }, index) => ({ step, tokens, cost, port: ports[index] as Port }));
  // The steps of an agent without a model are counted only in its states.
  const step = Math.max(steps, last ? last.step + 1 : 0);
  return isLastKept ? moments : [...moments, { step, tokens: inputTokens + outputTokens, cost, port }];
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
