import type { ForbiddenCall } from '../../images/sandbox/command.ts';
import type { CaseFailure, Verdict, Violation } from '../../specs/results/attempt.ts';
import type { CaseResult } from './case-result.ts';
import type { Inspection } from './load.ts';

const KERNEL_VIOLATIONS: Record<ForbiddenCall, Violation> = {
  fork: { rule: 'process', detail: 'tried to start a process' },
  exec: { rule: 'process', detail: 'tried to run another program' },
  socket: { rule: 'network', detail: 'tried to open a network socket' },
  foreign: { rule: 'native-code', detail: 'made a system call of another architecture' },
};

export interface Findings {
  violations: Violation[];
  isSubmitted: boolean;
  isBuilt: boolean;
  /** How each scored case failed, in order. A case that passed has `undefined`. */
  failures: (CaseFailure | undefined)[];
}

/** `all` is every case that ran, since a forbidden call in any is a violation. `scored` are those that count. */
export function findingsOf(inspection: Inspection, all: CaseResult[], scored: CaseResult[]): Findings {
  const calls = new Set(all.flatMap(({ forbiddenCall }) => forbiddenCall ?? []));
  return {
    violations: [...inspection.violations, ...[...calls].map((call) => KERNEL_VIOLATIONS[call])],
    isSubmitted: inspection.isSubmitted,
    isBuilt: inspection.build.product !== undefined,
    failures: scored.map(({ failure }) => failure?.verdict),
  };
}

/** Every verdict but `error` is decided here. */
export function decideVerdict({ violations, isSubmitted, isBuilt, failures }: Findings): Verdict {
  if (violations.length > 0) return 'violation';
  if (!isSubmitted) return 'no-submission';
  if (!isBuilt) return 'build-error';
  if (failures.length === 0) return 'unscored';
  return failures.find((failure) => failure !== undefined) ?? 'pass';
}
