import type { Execution } from '../../images/sandbox/command.ts';
import type { CaseFailure } from '../../specs/results/attempt.ts';

const BY_LIMIT = {
  'cpu-time': 'timeout',
  'wall-time': 'timeout',
  memory: 'memory-limit',
  output: 'output-limit',
  'forbidden-call': 'runtime-error',
} as const;

/** Our rule: exit 0 within the limits, and the same bytes. */
export function exactOutcome(expected: Buffer, { stoppedBy, code, stdout }: Execution): 'pass' | CaseFailure {
  if (stoppedBy !== undefined) return BY_LIMIT[stoppedBy];
  if (code !== 0) return 'runtime-error';
  return stdout.equals(expected) ? 'pass' : 'wrong-output';
}
