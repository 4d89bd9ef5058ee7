import { mean } from '../../../specs/lists.ts';
import type { AttemptResult, CurvePoint } from '../../../specs/results/attempt.ts';
import { isScored } from '../../runs/summary.ts';

export const BUDGET_AXES = ['step', 'tokens', 'cost'] as const;

/** A chart has no room for more points than this. */
const MOST_POINTS = 60;

/** What a run would have scored if each attempt had been stopped at one budget. */
export interface BudgetPoint {
  budget: number;
  allPassRate: number;
  casePassRate: number;
  /** The mean share of the hidden cases that had passed earlier and fail here. */
  brokenCaseRate: number;
  /** The share of the attempts that had kept the rules earlier and break one here. */
  brokenRuleRate: number;
}

/** It is empty unless every scored attempt has a curve, since the others would count as zeros or not at all. */
export function scoresByBudget(attempts: AttemptResult[], axis: (typeof BUDGET_AXES)[number]): BudgetPoint[] {
  const scored = attempts.filter(isScored);
  if (scored.some(({ curve }) => curve === undefined || curve.some((point) => point[axis] === null))) return [];
  const all = [...new Set([0, ...scored.flatMap(({ curve = [] }) => curve.map((point) => point[axis] ?? 0))])].sort(
    (a, b) => a - b,
  );
  const stride = Math.ceil(all.length / MOST_POINTS);
  const budgets = all.length < 2 ? [] : all.filter((_, index) => index % stride === 0 || index === all.length - 1);
  return budgets.map((budget) => {
    const standing = scored.map(({ curve, total }) => ({
      total,
      point: curve?.findLast((point) => (point[axis] ?? 0) <= budget),
    }));
    const meanOf = (value: (point: CurvePoint, total: number) => number): number =>
      mean(standing.map(({ point, total }) => (point ? value(point, total) : 0))) ?? 0;
    return {
      budget,
      allPassRate: meanOf(({ passed }, total) => Number(passed === total)),
      casePassRate: meanOf(({ passed }, total) => passed / total),
      brokenCaseRate: meanOf(({ broken }, total) => broken / total),
      brokenRuleRate: meanOf(({ brokeRules }) => Number(brokeRules === true)),
    };
  });
}
