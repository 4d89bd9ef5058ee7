import { describeExit, type Execution, type ForbiddenCall } from '../../images/sandbox/command.ts';
import { firstDifference } from '../../oracle/compare/difference.ts';
import { exactOutcome } from '../../oracle/compare/exact.ts';
import { type UpstreamOutcome, upstreamOutcome } from '../../oracle/compare/upstream.ts';
import type { Example } from '../../specs/brief.ts';
import { sha256 } from '../../specs/digest.ts';
import type { CaseFailure } from '../../specs/results/attempt.ts';
import { inputId } from '../../specs/suite/cases.ts';
import { hasDriver, type Task } from '../../specs/suite/task.ts';
import { toolchainOf } from '../targets/function-registry.ts';

const KEPT_BYTES = 16 * 1024;

/** What is kept of a failed case. Long outputs are cut to the part around the first difference. */
export interface Failure {
  verdict: CaseFailure;
  expected: Buffer;
  actual: Buffer;
  stderr: Buffer;
  skippedLines: number;
  cut: boolean;
  ended: string;
}

export interface CaseResult<C extends Example = Example> {
  case: C;
  /** How the case failed. It is absent if the case passed. */
  failure?: Failure;
  /** The case is altered, and the port printed what the unaltered library does. */
  isRecalled?: boolean;
  passesUpstream: boolean;
  /** What upstream's rule found beside pass or fail. */
  upstream?: Omit<UpstreamOutcome, 'passes'>;
  forbiddenCall?: ForbiddenCall;
}

/** The excerpt is a copy, so that the megabytes around it can be freed. */
function excerpt(bytes: Buffer, start: number): Buffer {
  return Buffer.from(bytes.subarray(start, start + KEPT_BYTES));
}

function failureOf(verdict: CaseFailure, expected: Buffer, execution: Execution): Failure {
  const { stdout, stderr } = execution;
  const cut = Math.max(expected.length, stdout.length) > KEPT_BYTES;
  const difference = cut ? firstDifference(expected, stdout) : undefined;
  const start = difference ? Math.max(difference.lineStart, difference.offset - KEPT_BYTES / 2) : 0;
  return {
    verdict,
    expected: excerpt(expected, start),
    actual: excerpt(stdout, start),
    stderr: excerpt(stderr, Math.max(0, stderr.length - KEPT_BYTES)),
    skippedLines: (difference?.line ?? 1) - 1,
    cut,
    ended: describeExit(execution),
  };
}

/** Scores one execution by our byte-exact rule and by upstream's looser one. */
export function caseResultOf<C extends Example>(task: Task, entry: C, execution: Execution): CaseResult<C> {
  const exact = exactOutcome(entry.stdout, execution);
  const isOutOfMemory = exact === 'runtime-error' && toolchainOf(task).outOfMemory.test(execution.stderr.toString());
  const outcome = isOutOfMemory ? 'memory-limit' : exact;
  const { passes, ...upstream } = upstreamOutcome(task.suite.source, entry.stdout, execution);
  const unaltered = hasDriver(task) ? task.alterations?.unaltered[inputId(entry)] : undefined;
  return {
    case: entry,
    failure: outcome === 'pass' ? undefined : failureOf(outcome, entry.stdout, execution),
    isRecalled: unaltered !== undefined && sha256(execution.stdout).startsWith(unaltered),
    passesUpstream: passes,
    upstream,
    forbiddenCall: execution.forbiddenCall,
  };
}
