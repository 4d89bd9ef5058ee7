import { isError } from '../../../../oracle/survey/survey.ts';
import { groupBy } from '../../../../specs/lists.ts';
import { VISIBLE_CASES } from '../../../../specs/suite/cases.ts';
import { cover, coverageOf, hideable, type Sample } from './samples.ts';

export const MIN_HIDDEN = 10;
const WANTED_HIDDEN = 40;
const SPEC_EXAMPLES = 6;

/** No one answer may pass more than this share of the hidden cases. */
const MAX_SHARE = 0.7;
const FILL_SHARE = 0.6;
const ERROR_SHARE = 0.2;

/** What a port that does no work could print: one fixed output, or its own input. */
function answerOf({ stdout, args, call }: Sample): string {
  const text = stdout.toString('latin1');
  const echoes = [...args.map((arg) => `[${arg}]`), ...Object.values(call ?? {}).map((value) => JSON.stringify(value))];
  const isEcho = echoes.some((echo) => /^["[]/.test(echo) && stdout.equals(Buffer.from(`${echo}\n`)));
  return isEcho ? 'the input' : text;
}

function groupsOf(samples: Sample[], keyOf: (sample: Sample) => string): Sample[][] {
  return [...groupBy(samples, keyOf).values()];
}

function inTurns(groups: Sample[][]): Sample[] {
  return groups
    .flatMap((group) => group.map((sample, turn) => ({ sample, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ sample }) => sample);
}

/** Takes turns among the paths through the library, and then among the answers. */
function spread(samples: Sample[]): Sample[] {
  const byPath = inTurns(groupsOf(samples, ({ coverage }) => [...coverage.branches].sort().join()));
  return inTurns(groupsOf(byPath, answerOf));
}

function topShare(samples: Sample[]): number {
  return Math.max(0, ...groupsOf(samples, answerOf).map(({ length }) => length)) / Math.max(1, samples.length);
}

/** The results other than the most common one, such as the rare side of a predicate. */
export function unusual(samples: Sample[]): Sample[] {
  const [, ...others] = groupsOf(samples, answerOf).sort((a, b) => b.length - a.length);
  return others.flat().filter(({ stdout }) => !isError(stdout));
}

/** The visible cases, the spec's examples, and what is left to hide. No input that alone reaches something is used up. */
export function pickShown(samples: Sample[]): Record<'visible' | 'examples' | 'unshown', Sample[]> {
  const needed = cover(hideable(samples));
  const rank = (sample: Sample): number =>
    Number(needed.includes(sample)) * 4 + Number(sample.args.join().length + sample.stdout.length > 120) * 2;
  const ranked = spread(samples).sort((a, b) => rank(a) - rank(b));
  const room = Math.min(SPEC_EXAMPLES, Math.floor((samples.length - VISIBLE_CASES - 2 * MIN_HIDDEN) / 4));
  const shown = ranked.slice(0, VISIBLE_CASES + Math.max(0, room));
  const unshown = hideable(samples).filter((sample) => !shown.includes(sample));
  return { visible: shown.slice(0, VISIBLE_CASES), examples: shown.slice(VISIBLE_CASES), unshown };
}

/** Picks the inputs that reach the function's branches, then those that reach its callees', then others for variety. */
export function pickHidden(samples: Sample[], goals: string[]): Sample[] {
  const reaching = [...cover(samples, (point) => goals.includes(point)), ...cover(samples).slice(0, WANTED_HIDDEN / 2)];
  const hidden = [...new Set(reaching)];
  for (const sample of spread(samples.filter((each) => !hidden.includes(each)))) {
    if (hidden.length >= WANTED_HIDDEN) break;
    const alike = hidden.filter((other) => answerOf(other) === answerOf(sample)).length;
    const errors = isError(sample.stdout) ? hidden.filter(({ stdout }) => isError(stdout)).length : 0;
    const size = Math.max(hidden.length + 1, MIN_HIDDEN);
    if (alike + 1 <= FILL_SHARE * size && errors <= ERROR_SHARE * size) hidden.push(sample);
  }
  return hidden;
}

/** Why these hidden cases would make a poor task, if they would. */
export function weaknessOf(
  hidden: Sample[],
  tried: Sample[],
  goals: string[],
  minCoverage: number,
): string | undefined {
  const coverage = coverageOf(goals, hidden);
  if (tried.length === 0) return 'too few cases: the original failed on every input';
  const isMonotonous = hidden.length < MIN_HIDDEN ? topShare(tried) > MAX_SHARE : topShare(hidden) > MAX_SHARE;
  if (isMonotonous && tried.length >= MIN_HIDDEN + VISIBLE_CASES) {
    return `outputs barely vary: one answer fits ${Math.round(100 * topShare(tried))}% of the inputs`;
  }
  if (hidden.length < MIN_HIDDEN) return `too few cases: ${hidden.length} hidden, of ${MIN_HIDDEN} needed`;
  if (coverage === null || 100 * coverage >= minCoverage - 1e-9) return undefined;
  return `weak coverage: ${Math.floor(100 * coverage)}% of its branches`;
}
