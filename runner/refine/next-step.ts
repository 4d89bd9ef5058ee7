import { BUDGET_ENDINGS, type Ending, type Review, totalUsage, type Usage } from '../../specs/results/attempt.ts';
import { type ModelBudgets, spentBudget } from '../gateway/meter.ts';
import type { Refinement } from './options.ts';

export type NextStep =
  | { kind: 'round' }
  | { kind: 'review'; refinement: Refinement }
  /** `ending` is set if a budget has run out between two rounds. */
  | { kind: 'finish'; ending?: Ending };

/** What follows the rounds that have ended. Without refinement there is only round 0. */
export function nextStep(
  rounds: { usage: Usage; ending?: Ending; review?: Review; testerUsage?: Usage }[],
  refinement: Refinement | undefined,
  budgets: ModelBudgets,
): NextStep {
  const last = rounds.at(-1);
  if (last === undefined) return { kind: 'round' };
  const wasStopped = BUDGET_ENDINGS.some((ending) => ending === last.ending);
  if (!refinement || rounds.length > refinement.rounds || wasStopped || last.review?.outcome === 'passed') {
    return { kind: 'finish' };
  }
  // A review that a kill cut short is completed, even if its own calls have spent the budget.
  if (last.review === undefined && last.testerUsage) return { kind: 'review', refinement };
  const ending = spentBudget(totalUsage(rounds), budgets);
  if (ending !== undefined || last.review?.outcome === 'no-usable-case') return { kind: 'finish', ending };
  return last.review === undefined ? { kind: 'review', refinement } : { kind: 'round' };
}
