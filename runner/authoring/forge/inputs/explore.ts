import type { CoverageProbe } from '../../../../oracle/coverage/coverage.ts';
import { type Coverage, unionOf } from '../../../../oracle/coverage/probe.ts';
import { isRunnable } from '../../../../oracle/vary/vary.ts';
import { inputId } from '../../../../specs/suite/cases.ts';
import type { Input } from '../../../../specs/suite/task.ts';
import { pickHidden, pickShown, weaknessOf } from './pick.ts';
import { hideable, missedGoals, pointsOf, type Proposal, type Sample } from './samples.ts';

const OVERSAMPLING_ROUNDS = 3;
/** The search goes on up to this round for as long as it takes new branches. */
const LAST_ROUND = 8;
const GROUP_SIZE = 12;
export const COVERAGE_GOAL = 80;

/** Gives a round's inputs. It is told what worked so far, and which branches are still not taken. */
export type Proposer = (round: number, samples: Sample[], missed: string[]) => Promise<Proposal[]>;

export type Sampler = (inputs: Input[]) => Promise<(Buffer | undefined)[]>;

export interface Exploration {
  samples: Sample[];
  /** How many rounds came after the first. */
  rounds: number;
}

export interface CoverageGoal {
  goals: string[];
  minCoverage: number;
  /** Aims at every branch, and not only at enough of them. */
  isThorough?: boolean;
}

/** Where measuring one input is slow, a group of inputs that reaches nothing new is recorded as reaching nothing. */
async function measureNew(probe: CoverageProbe, inputs: Input[], known: Coverage[]): Promise<Coverage[]> {
  if (!probe.isQuickerTogether) return probe.measure(inputs);
  const sizeOf = (parts: Coverage[]): number => pointsOf(unionOf(parts)).length;
  const found: Coverage[] = [];
  for (let at = 0; at < inputs.length; at += GROUP_SIZE) {
    const [group, seen] = [inputs.slice(at, at + GROUP_SIZE), unionOf([...known, ...found])];
    const isNew = sizeOf([seen, await probe.measureTogether(group)]) > sizeOf([seen]);
    found.push(...(isNew ? await probe.measure(group) : group.map(() => unionOf([]))));
  }
  return found;
}

function isEnough(samples: Sample[], { goals, minCoverage, isThorough }: CoverageGoal): boolean {
  const wanted = isThorough ? 100 : Math.max(minCoverage, COVERAGE_GOAL);
  return weaknessOf(pickHidden(pickShown(samples).unshown, goals), samples, goals, wanted) === undefined;
}

/** Tries inputs on the original, and asks for more while they would make a weak task. */
export async function explore(
  run: Sampler,
  probe: CoverageProbe,
  propose: Proposer,
  goal: CoverageGoal,
): Promise<Exploration> {
  const seen = new Set<string>();
  const samples: Sample[] = [];
  for (let round = 0; ; round += 1) {
    const missed = missedGoals(goal.goals, hideable(samples));
    const proposals = (await propose(round, samples, missed)).filter(
      (proposal) => isRunnable(proposal) && !seen.has(inputId(proposal)) && seen.add(inputId(proposal)),
    );
    const outputs = await run(proposals);
    const ended = proposals.flatMap((proposal, index) => {
      const stdout = outputs[index];
      return stdout?.length ? [{ ...proposal, stdout }] : [];
    });
    const known = hideable(samples).map(({ coverage }) => coverage);
    const measured = await measureNew(probe, ended, known);
    samples.push(...measured.flatMap((coverage, index) => (ended[index] ? [{ ...ended[index], coverage }] : [])));
    const hasGained = missedGoals(missed, hideable(samples)).length < missed.length;
    const isSpent = round >= (hasGained ? LAST_ROUND : OVERSAMPLING_ROUNDS);
    if (isSpent || isEnough(samples, goal)) return { samples, rounds: round };
  }
}
