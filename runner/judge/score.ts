import type { Expected, RecordedCase } from '../../oracle/expected.ts';
import type { Port } from '../../specs/port.ts';
import type { Count, Diagnosis, FailureRecord, Score, Verdict, Violation } from '../../specs/results/attempt.ts';
import { hasDriver, type Task } from '../../specs/suite/task.ts';
import { suspicions } from './audit/suspicion.ts';
import { breakdownOf } from './breakdown.ts';
import type { CaseResult, Failure } from './case-result.ts';
import { diagnose } from './diagnosis/diagnose.ts';
import { qualityOf } from './diagnosis/quality.ts';
import type { Inspection } from './load.ts';
import { upstreamScore } from './upstream-score.ts';
import { decideVerdict, findingsOf } from './verdict.ts';

/** How many failing cases an attempt keeps, of the hidden and of the visible ones. */
const KEPT_FAILURES = 10;
const KEPT_STDIN_BYTES = 16 * 1024;

export interface Judgement {
  score: Score;
  /** The failing cases that are kept, with the hidden ones first. */
  failures: FailureRecord[];
  buildLog: string;
  /** The visible cases and then the hidden ones. */
  cases: CaseRecord[];
}

/** How one case went. Where the port did not run or broke a rule, each case has the attempt's verdict. */
export interface CaseRecord {
  case: string;
  line: number;
  group?: string;
  visible: boolean;
  verdict: Verdict;
}

/** A verdict on some cases, and the reason for it. */
export interface Decision {
  verdict: Verdict;
  violations: Violation[];
  diagnosis: Diagnosis | null;
}

export function decide(inspection: Inspection, all: CaseResult[], scored: CaseResult[]): Decision {
  const findings = findingsOf(inspection, all, scored);
  const [verdict, { violations }] = [decideVerdict(findings), findings];
  if (verdict === 'pass' || verdict === 'unscored') return { verdict, violations, diagnosis: null };
  const failure = scored.find((result) => result.failure)?.failure;
  const evidence = { verdict, violations, buildDiagnostics: inspection.build.diagnostics, failure };
  return { verdict, violations, diagnosis: diagnose(inspection.toolchain, inspection.graph, evidence) };
}

function failureRecord(entry: RecordedCase, failure: Failure, visible: boolean): FailureRecord {
  return {
    case: entry.id,
    line: entry.line,
    verdict: failure.verdict,
    visible,
    args: entry.args,
    stdinBase64: entry.stdin.toString('base64', 0, KEPT_STDIN_BYTES),
    expectedBase64: failure.expected.toString('base64'),
    actualBase64: failure.actual.toString('base64'),
    stderrBase64: failure.stderr.toString('base64'),
    skippedLines: failure.skippedLines,
    cut: failure.cut || entry.stdin.length > KEPT_STDIN_BYTES,
    ended: failure.ended,
  };
}

function failureRecords(results: CaseResult<RecordedCase>[], visible: boolean): FailureRecord[] {
  const failed = results.filter(({ failure }) => failure).slice(0, KEPT_FAILURES);
  return failed.flatMap(({ case: entry, failure }) => (failure ? [failureRecord(entry, failure, visible)] : []));
}

/** The expected outputs as if the case of that id, visible or not, were the only one and hidden. */
export function narrowed(expected: Expected, onlyCase: string | undefined): Expected {
  if (onlyCase === undefined) return expected;
  const isWanted = ({ id }: { id: string }): boolean => id === onlyCase;
  return {
    visible: [],
    hidden: [...expected.visible, ...expected.hidden].filter(isWanted),
    dropped: expected.dropped.filter(isWanted),
  };
}

/** `results` are those of the visible cases and then the hidden ones, or none if the port could not run. */
export function judgementOf(
  task: Task,
  port: Port,
  expected: Expected,
  inspection: Inspection,
  results: CaseResult<RecordedCase>[],
): Judgement {
  const [onVisible, onHidden] = [results.slice(0, expected.visible.length), results.slice(expected.visible.length)];
  const decision = decide(inspection, results, onHidden);
  const earned = (some: CaseResult<RecordedCase>[]): CaseResult<RecordedCase>[] =>
    decision.verdict === 'violation' ? [] : some;
  const count = (some: CaseResult<RecordedCase>[], cases: RecordedCase[]): Count => ({
    passed: earned(some).filter(({ failure }) => !failure).length,
    total: cases.length,
  });
  const [visible, hidden] = [count(onVisible, expected.visible), count(onHidden, expected.hidden)];
  const failures = [...failureRecords(onHidden, false), ...failureRecords(onVisible, true)];
  const first = failures.find((failure) => !failure.visible);
  const given = [task.spec, ...(task.pages?.values() ?? []), hasDriver(task) ? task.driver.code : ''].join('\n');
  const score: Score = {
    verdict: decision.verdict,
    ...hidden,
    ...breakdownOf(task, expected.hidden, earned(onHidden)),
    dropped: expected.dropped.length,
    visible,
    repozero: upstreamScore(task, expected, decision.verdict, results),
    violations: decision.violations,
    flags: suspicions(inspection.toolchain, port, { examples: expected.visible, given, visible, hidden }),
    diagnosis: decision.diagnosis,
    firstFailure: first && { case: first.case, line: first.line, verdict: first.verdict },
    quality: inspection.isSubmitted ? qualityOf(inspection.graph) : undefined,
  };
  const cases = [...expected.visible, ...expected.hidden].map(({ id, line, group }, index): CaseRecord => {
    const result = earned(results)[index];
    const verdict = result ? (result.failure?.verdict ?? 'pass') : decision.verdict;
    return { case: id, line, group, visible: index < expected.visible.length, verdict };
  });
  return { score, failures, buildLog: inspection.build.log, cases };
}
