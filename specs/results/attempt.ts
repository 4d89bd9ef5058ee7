import type { Tier } from '../suite/task.ts';
import type { Review } from './review.ts';

/** How a single case can fail. */
export type CaseFailure = 'wrong-output' | 'runtime-error' | 'timeout' | 'memory-limit' | 'output-limit';

export type Verdict = 'pass' | CaseFailure | 'violation' | 'no-submission' | 'build-error' | 'unscored' | 'error';

export type Rule = 'process' | 'network' | 'package' | 'native-code' | 'escape';

export interface Violation {
  rule: Rule;
  detail: string;
  file?: string;
  line?: number;
}

/** Something that deserves a look but proves nothing. It never changes a score. */
export interface Suspicion {
  kind: 'pasted-outputs' | 'visible-only';
  detail: string;
}

export type Cause = 'external-dependency' | 'internal-reference' | 'compile' | 'logic';

export type DifferenceKind =
  'whitespace' | 'number-format' | 'order' | 'missing-lines' | 'extra-lines' | 'crash' | 'limit' | 'content';

export interface Diagnosis {
  cause: Cause;
  /** For `logic`: how the output differs. */
  kind?: DifferenceKind;
  file?: string;
  line?: number;
  /** What to do about it. It never quotes a case or what the port printed for one. */
  instruction: string;
}

/** Plain figures about a port's source. They never change a verdict. */
export interface Quality {
  files: number;
  lines: number;
  unreachableModules: number;
  importCycles: number;
  unsafeBlocks: number;
}

export interface Count {
  passed: number;
  total: number;
}

export interface Usage {
  inputTokens: number;
  outputTokens: number;
  /** In the currency of the prices given; `null` when a price is unknown. Absent without a model. */
  cost?: number | null;
  /** Calls to the model. */
  steps?: number;
}

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

export const BUDGET_ENDINGS = ['max-steps', 'max-tokens', 'max-cost', 'agent-timeout'] as const;

/** Why an agent stopped. Whatever the ending, the files that it left are judged. */
export type Ending = 'finished' | 'crashed' | 'stuck' | 'context-full' | (typeof BUDGET_ENDINGS)[number];

/** The hidden score of the port as it stood after one round. Round 0 is the first try. */
export interface RoundScore extends Count {
  round: number;
  verdict: Verdict;
  repozero: Count;
  /** What this round alone used. */
  usage: Usage;
  /** How refinement tested this round's port, on cases that are not hidden. */
  review?: Review;
}

/** Where a port first went wrong. The bytes are in the attempt's `failures.json`. */
export interface FirstFailure {
  /** The case's id, and its line in `cases.jsonl`. */
  case: string;
  line: number;
  verdict: CaseFailure;
}

/** The same outputs under RepoZero's own rule, over every usable line. */
export interface UpstreamScore extends Count {
  /** Py2JS only: the mean share of output lines that are equal by position. */
  apiCoverage?: number;
  failureClass?: 'no-executable' | 'all-pass' | 'visible-cases-fail' | 'runtime-error' | 'wrong-output';
  /** Why this score differs from the byte-exact one, or could differ from what upstream's evaluator gives. */
  differences?: { reason: string; cases: number }[];
}

/** All that judging one port yields. */
export interface Score extends Count {
  verdict: Verdict;
  dropped: number;
  visible: Count;
  repozero: UpstreamScore;
  violations: Violation[];
  flags: Suspicion[];
  diagnosis: Diagnosis | null;
  firstFailure?: FirstFailure;
  quality?: Quality;
  /** For a function task whose original has dependencies: the share of them that the candidate uses. */
  dependencyInvocationRate?: number;
}

export interface AttemptResult extends Score {
  task: string;
  attempt: number;
  tier?: Tier;
  category?: string;
  usage: Usage;
  rounds: RoundScore[];
  ending?: Ending;
  /** Calls to the original that the agent made with `oracle`. */
  probes?: number;
  seconds: number;
  /** For the verdict `error`: what went wrong. */
  error?: string;
}

/** One entry of an attempt's `failures.json`. Long outputs are cut to the part around the first difference. */
export interface FailureRecord extends FirstFailure {
  visible: boolean;
  args: string[];
  stdinBase64: string;
  expectedBase64: string;
  actualBase64: string;
  stderrBase64: string;
  /** How many whole lines, equal on both sides, were cut from the start of the outputs. */
  skippedLines: number;
  /** Whether any bytes of the input or the outputs are left out. */
  cut: boolean;
  /** How the process ended, such as "exit 1". */
  ended: string;
}

export function addUsage(a: Usage, b: Usage): Usage {
  const sum = (x?: number, y?: number): number | undefined => (x === undefined ? y : x + (y ?? 0));
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cost: a.cost === null || b.cost === null ? null : sum(a.cost, b.cost),
    steps: sum(a.steps, b.steps),
  };
}
