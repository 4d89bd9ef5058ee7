import { type CoverageProbe } from '../../../../oracle/coverage/coverage.ts';
import { isRunnable } from '../../../../oracle/mutate/mutate.ts';
import type { Oracle } from '../../../../oracle/oracle.ts';
import { inputId } from '../../../../specs/suite/cases.ts';
import { measureNew, sampleOutputs } from './bench.ts';
import { pickHidden, pickShown, weaknessOf } from './pick.ts';
import { missedGoals, type Proposal, type Trial } from './trial.ts';

const OVERSAMPLING_ROUNDS = 3;
export const COVERAGE_GOAL = 80;

/** Gives a round's inputs. It is told what worked so far, and which branches are still not taken. */
export type Proposer = (round: number, trials: Trial[], missed: string[]) => Promise<Proposal[]>;

export interface Exploration {
  trials: Trial[];
  /** How many rounds came after the first. */
  rounds: number;
}

export interface Aim {
  goals: string[];
  minCoverage: number;
}

function isEnough(trials: Trial[], { goals, minCoverage }: Aim): boolean {
  const { visible, examples } = pickShown(trials);
  const rest = trials.filter((trial) => !trial.isPublished && ![...visible, ...examples].includes(trial));
  return weaknessOf(pickHidden(rest, goals), trials, goals, Math.max(minCoverage, COVERAGE_GOAL)) === undefined;
}

/** Tries inputs on the original, and asks for more while they would make a weak task. */
export async function explore(oracle: Oracle, probe: CoverageProbe, propose: Proposer, aim: Aim): Promise<Exploration> {
  const seen = new Set<string>();
  const trials: Trial[] = [];
  for (let round = 0; ; round += 1) {
    const hideable = trials.filter(({ isPublished }) => !isPublished);
    const proposals = (await propose(round, trials, missedGoals(aim.goals, hideable))).filter(
      (proposal) => isRunnable(proposal) && !seen.has(inputId(proposal)) && seen.add(inputId(proposal)),
    );
    const outputs = await sampleOutputs(oracle, proposals);
    const ended = proposals.flatMap((proposal, index) => {
      const stdout = outputs[index];
      return stdout?.length ? [{ ...proposal, stdout }] : [];
    });
    const known = hideable.map(({ coverage }) => coverage);
    const measured = await measureNew(probe, oracle.task, ended, known);
    trials.push(...measured.flatMap((coverage, index) => (ended[index] ? [{ ...ended[index], coverage }] : [])));
    if (round === OVERSAMPLING_ROUNDS || isEnough(trials, aim)) return { trials, rounds: round };
  }
}
