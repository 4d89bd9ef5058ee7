import type {
  CaseFailure,
  Diagnosis,
  DifferenceKind,
  Rule,
  Verdict,
  Violation,
} from '../../../specs/results/attempt.ts';
import type { PortGraph } from '../../targets/graph.ts';
import { quoted } from '../../targets/quoted.ts';
import { diagnosis } from '../../targets/advice.ts';
import { differenceKind } from './difference.ts';
import { placesIn } from '../../targets/places.ts';
import type { Toolchain } from '../../targets/target.ts';

export interface Evidence {
  verdict: Verdict;
  violations: Violation[];
  /** The compiler's messages as it gave them. */
  buildDiagnostics?: string;
  /** The first failing case. */
  failure?: { verdict: CaseFailure; expected: Buffer; actual: Buffer; stderr: Buffer };
}

const REMEDIES: Record<Rule, string> = {
  process: 'Start no other program: do that work in the port itself.',
  network: 'Use no network: do that work in the port itself.',
  package: 'Remove it and write what you need from it yourself.',
  'native-code': 'Remove it and write that part in the port’s own language.',
  escape: 'Keep everything that the port needs inside its folder.',
};

const LIMITS: Partial<Record<CaseFailure, string>> = {
  timeout: 'The port runs out of time. Look for a loop that never ends, a wait, or an algorithm that is too slow.',
  'memory-limit': 'The port runs out of memory. Look for data that grows without bound or is copied over and over.',
  'output-limit': 'The port prints too much. Look for a loop that never stops printing.',
};

const DIFFERENCES: Record<Exclude<DifferenceKind, 'limit'>, string> = {
  whitespace: 'The output differs in whitespace only. Check spaces, padding, line ends and the final newline.',
  'number-format':
    'The numbers are right but written differently. Match the original’s precision, exponents, signs and trailing zeros.',
  order: 'The output has the right parts in the wrong order. Check sorting, ties and the order of keys.',
  'missing-lines':
    'Lines are missing from the output. Look for an early exit, a skipped branch or output that is never flushed.',
  'extra-lines':
    'The output has lines that the original does not print. Send debugging to stderr, and check when each line is due.',
  crash: 'The port crashes or exits non-zero where the original exits 0. Handle such input as the driver does.',
  content: 'The port computes a different result. Compare its logic with the spec and the driver, edge cases first.',
};

/** An error is at the end of a stream, and a port may print any amount before it. */
function tail(bytes: Buffer): string {
  return bytes.subarray(-(2 ** 15)).toString();
}

function diagnoseRun(
  toolchain: Toolchain,
  graph: PortGraph,
  { verdict, expected, actual, stderr }: NonNullable<Evidence['failure']>,
): Diagnosis {
  const limit = LIMITS[verdict];
  if (limit !== undefined) return { cause: 'logic', kind: 'limit', instruction: limit };
  const errors = tail(stderr);
  const wanted = new Set(tail(expected).split('\n'));
  const printed = tail(actual)
    .split('\n')
    .filter((line) => !wanted.has(line));
  const fault = toolchain.diagnoseRun(graph, errors, printed.join('\n'));
  if (fault) return fault;
  if (verdict === 'runtime-error') {
    const isOverflow = toolchain.stackOverflow.test(errors);
    const instruction = isOverflow
      ? 'The port overflows its stack. Bound the recursion, or turn it into a loop.'
      : DIFFERENCES.crash;
    return { ...diagnosis('logic', placesIn(graph, errors, toolchain.stackFrame)[0], instruction), kind: 'crash' };
  }
  const kind = differenceKind(expected, actual);
  return { cause: 'logic', kind, instruction: DIFFERENCES[kind] };
}

/** Names the one cause of a failed attempt. It quotes the source and the compiler, never a case or an output. */
export function diagnose(
  toolchain: Toolchain,
  graph: PortGraph,
  { verdict, violations, buildDiagnostics, failure }: Evidence,
): Diagnosis {
  const violation = violations.find(({ file }) => file !== undefined) ?? violations[0];
  if (violation) {
    const what = violation.file === undefined ? '' : `: it ${violation.detail}`;
    return diagnosis(
      'external-dependency',
      violation,
      `The port breaks the rule ${quoted(violation.rule)}${what}. ${REMEDIES[violation.rule]}`,
    );
  }
  if (verdict === 'no-submission') {
    return diagnosis(
      'internal-reference',
      { file: graph.entry },
      `No port was found. Write one that starts at ${quoted(graph.entry)}.`,
    );
  }
  if (verdict === 'build-error') return toolchain.diagnoseBuild(graph, buildDiagnostics ?? '');
  return failure
    ? diagnoseRun(toolchain, graph, failure)
    : { cause: 'logic', kind: 'content', instruction: DIFFERENCES.content };
}
