import type { RecordedCase } from '../../oracle/expected.ts';
import { byText } from '../../specs/digest.ts';
import type { Count, Score } from '../../specs/formats/attempt.ts';
import { hasDriver, type Task } from '../../specs/suite/task.ts';
import type { CaseResult } from './case-result.ts';

type Result = CaseResult<RecordedCase>;

/** The hidden cases by group. A case without one counts in none. */
function groupScores(hidden: RecordedCase[], passed: Set<string>): Score['groups'] {
  const groups = new Map<string, Count>();
  for (const { id, group } of hidden) {
    if (group === undefined) continue;
    const count = groups.get(group) ?? { passed: 0, total: 0 };
    groups.set(group, { passed: count.passed + Number(passed.has(id)), total: count.total + 1 });
  }
  return groups.size === 0 ? undefined : Object.fromEntries([...groups].sort(([a], [b]) => byText(a, b)));
}

/** Breaks a hidden score down by group and by change. `earned` is empty for a port that did not run or broke a rule. */
export function breakdownOf(
  task: Task,
  hidden: RecordedCase[],
  earned: Result[],
): Pick<Score, 'groups' | 'alterations' | 'recalled'> {
  const passed = new Set(earned.flatMap((result) => (result.failure ? [] : [result.case.id])));
  const groups = groupScores(hidden, passed);
  const changes = hasDriver(task) ? task.alterations?.changes : undefined;
  if (changes === undefined) return { groups };
  const found = changes.filter(({ cases }) => cases.every((id) => passed.has(id))).length;
  return {
    groups,
    alterations: { found, total: changes.length },
    recalled: earned.filter(({ isRecalled }) => isRecalled).length,
  };
}
