import type { Expected, RecordedCase } from '../../oracle/expected.ts';
import type { UpstreamScore, Verdict } from '../../specs/results/attempt.ts';
import type { Case, Task } from '../../specs/suite/task.ts';
import type { CaseResult } from './case-result.ts';

/** The `origin` of a suite that `import repozero` wrote. */
export const REPOZERO_ORIGIN = 'repozero';

/** An argument that reaches a program unchanged although no one quoted it for the shell. */
const SURVIVES_SHELL = /^(?![#~])[^ \t\n|&;<>()$`\\"'*?[]+$/;

type Result = CaseResult<RecordedCase>;
type Reason = [reason: string, cases: Case[]];

function linesOf(cases: Case[]): number {
  return cases.reduce((sum, { count }) => sum + count, 0);
}

function failureClassOf(results: Result[], visibleCount: number): UpstreamScore['failureClass'] {
  // An example that the case file lacks is on no line, and so in no score.
  const hasFailed = (result: Result): boolean => !result.passesUpstream && result.case.count > 0;
  const failed = results.filter(hasFailed);
  if (results.length === 0) return 'no-executable';
  if (failed.length === 0) return 'all-pass';
  if (results.slice(0, visibleCount).some(hasFailed)) return 'visible-cases-fail';
  const hasCrashed = ({ failure, upstream }: Result): boolean =>
    upstream?.difference === 'time-limit' || (failure !== undefined && failure.verdict !== 'wrong-output');
  return failed.some(hasCrashed) ? 'runtime-error' : 'wrong-output';
}

function ruleReasons(results: Result[], visibleCount: number): Reason[] {
  const reasons = new Set(results.flatMap(({ upstream }) => upstream?.difference ?? []));
  const casesOf = (some: Result[]): Case[] => some.map((result) => result.case);
  const passesHidden = results.slice(visibleCount).every(({ failure }) => !failure);
  const onlyVisible = passesHidden ? results.filter((result) => result.failure && !result.passesUpstream) : [];
  return [
    ...[...reasons].map((reason): Reason => {
      return [reason, casesOf(results.filter(({ upstream }) => upstream?.difference === reason))];
    }),
    ['visible-case', casesOf(onlyVisible)],
  ];
}

/** What upstream's evaluator does otherwise on its own tasks, whatever the port prints. */
function evaluatorReasons(task: Task, usable: Case[], verdict: Verdict): Reason[] {
  if (task.suite.origin !== REPOZERO_ORIGIN) return [];
  if (verdict === 'build-error') return [['built-from-source', usable]];
  return [
    ['unquoted-argument', usable.filter(({ args }) => !args.every((text) => SURVIVES_SHELL.test(text)))],
    ['oracle-from-source', 'executable' in task && task.executable ? [] : usable],
  ];
}

/** Counts lines of `cases.jsonl`, repeats included. `results` are the visible cases' and then the hidden ones'. */
export function upstreamScore(task: Task, expected: Expected, verdict: Verdict, results: Result[]): UpstreamScore {
  const usable = [...expected.visible, ...expected.hidden];
  const total = linesOf(usable);
  const earned = verdict === 'violation' ? [] : results;
  const covered = earned.reduce((sum, result) => sum + (result.upstream?.lineShare ?? 0) * result.case.count, 0);
  const reasons: Reason[] = [
    ['violation', verdict === 'violation' ? usable : []],
    ...ruleReasons(earned, expected.visible.length),
    ['dropped-case', expected.dropped],
    ...evaluatorReasons(task, usable, verdict),
  ];
  const differences = reasons.map(([reason, cases]) => ({ reason, cases: linesOf(cases) }));
  return {
    passed: linesOf(earned.filter((result) => result.passesUpstream).map((result) => result.case)),
    total,
    apiCoverage: task.suite.source === 'python' && total > 0 ? covered / total : undefined,
    failureClass: failureClassOf(earned, expected.visible.length),
    differences: verdict === 'no-submission' ? [] : differences.filter(({ cases }) => cases > 0),
  };
}
