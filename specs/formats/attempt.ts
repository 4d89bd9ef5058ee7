import { z } from 'zod';
import { BUDGET_ENDINGS, TIERS } from '../suite/names.ts';
import { count, positiveCount, text, written } from './fields.ts';
import { CoverageScope } from './suite.ts';

export const taskId = text(/^[^/.][^/]*\/[^/.][^/]*\/[^/.][^/]*$/, 'a task id such as py2js/base58/encode');

/** How a single case can fail. */
const CaseFailure = z.enum(['wrong-output', 'runtime-error', 'timeout', 'memory-limit', 'output-limit']);
export type CaseFailure = z.infer<typeof CaseFailure>;

const Verdict = z.enum([
  'pass',
  ...CaseFailure.options,
  'violation',
  'no-submission',
  'build-error',
  'unscored',
  'error',
]);
export type Verdict = z.infer<typeof Verdict>;

/** Why an agent stopped. Whatever the ending, the files that it left are judged. */
const Ending = z.enum(['finished', 'crashed', 'stuck', 'context-full', 'refused', 'rejected', ...BUDGET_ENDINGS]);
export type Ending = z.infer<typeof Ending>;

const place = { file: z.string().optional(), line: count.optional() };

const Violation = z.object({
  rule: z.enum(['process', 'network', 'package', 'native-code', 'escape']),
  detail: z.string(),
  ...place,
});
export type Violation = z.infer<typeof Violation>;
export type Rule = Violation['rule'];

/** Something that deserves a look but proves nothing. It never changes a score. */
const Suspicion = z.object({ kind: z.enum(['pasted-outputs', 'visible-only']), detail: z.string() });
export type Suspicion = z.infer<typeof Suspicion>;

const Diagnosis = z.object({
  cause: z.enum(['external-dependency', 'internal-reference', 'compile', 'logic']),
  /** For the cause `logic`: how the output differs. */
  kind: z
    .enum(['whitespace', 'number-format', 'order', 'missing-lines', 'extra-lines', 'crash', 'limit', 'content'])
    .optional(),
  ...place,
  /** What to do about it. It never quotes a case or what the port printed for one. */
  instruction: written(z.string()),
});
export type Diagnosis = z.infer<typeof Diagnosis>;
export type Cause = Diagnosis['cause'];
export type DifferenceKind = NonNullable<Diagnosis['kind']>;

/** Plain figures about a port's source. They never change a verdict. */
const Quality = z.object({
  files: count.describe('Source files outside node_modules/ and target/'),
  lines: count.describe('Their lines, blank ones and comments included'),
  unreachableModules: count.describe('Those files that the entry does not reach, tests included'),
  importCycles: count.describe('Groups of files that all import one another. A mod item is no import'),
  unsafeBlocks: count.describe('Unsafe blocks in reached Rust, or imports of unsafe in Go'),
});
export type Quality = z.infer<typeof Quality>;

const Count = z.object({ passed: count, total: count });
export type Count = z.infer<typeof Count>;

const Usage = z.object({
  inputTokens: count,
  outputTokens: count,
  cacheReadTokens: count
    .describe('The parts of the input that the provider read from its cache or wrote to it. They are absent when zero')
    .optional(),
  cacheWriteTokens: count.optional(),
  reasoningTokens: count.describe('The part of the output that was reasoning. It is absent when zero').optional(),
  cost: z
    .number()
    .nullable()
    .describe('In the currency of the prices given; null when a price is unknown. Absent without a model')
    .optional(),
  steps: count.describe('Calls to the model').optional(),
});
export type Usage = z.infer<typeof Usage>;

/** The new inputs that the tester or the mutator brought to a review. */
const FreshCount = z.object({
  written: count,
  usable: count.describe(
    'Those on which the oracle succeeded and the port was run, less mismatches that the determinism filter dropped',
  ),
  failed: count,
});
export type FreshCount = z.infer<typeof FreshCount>;

/** How a round's port fared on the cases that refinement gave it. None of them is taken from the hidden ones. */
const Review = z.object({
  outcome: z
    .enum(['passed', 'failed', 'no-usable-case'])
    .describe('no-usable-case means that nothing failed, but no new input was usable'),
  known: Count.describe(
    'The visible cases and those that failed in earlier rounds, as far as they were run',
  ).optional(),
  tester: FreshCount.optional(),
  mutator: FreshCount.extend({ coverage: CoverageScope.optional() })
    .describe('coverage says whose lines steered the mutator. It is absent if the first generation was the last')
    .optional(),
  diagnosis: Diagnosis.describe(
    'The diagnosis of the first failure in the feedback. It is recorded even when the feedback leaves it out',
  ).optional(),
  usage: Usage.describe("The testing agent's part of the round's usage").optional(),
});
export type Review = z.infer<typeof Review>;

/** The hidden score of the port as it stood after one round. Round 0 is the first try. */
const RoundScore = z.object({
  round: count,
  ...Count.shape,
  verdict: written(Verdict),
  repozero: written(Count),
  /** What this round alone used. */
  usage: written(Usage),
  review: Review.describe("How refinement tested this round's port, on cases that are not hidden").optional(),
});
export type RoundScore = z.infer<typeof RoundScore>;

/** Where a port first went wrong: the case's id and its line in `cases.jsonl`. The bytes are in `failures.json`. */
const FirstFailure = z.object({ case: z.string(), line: count, verdict: CaseFailure });
export type FirstFailure = z.infer<typeof FirstFailure>;

/** The same outputs under RepoZero's own rule, over every usable line. */
const UpstreamScore = Count.extend({
  apiCoverage: z.number().describe('Py2JS only: the mean share of output lines that are equal by position').optional(),
  failureClass: z.enum(['no-executable', 'all-pass', 'visible-cases-fail', 'runtime-error', 'wrong-output']).optional(),
  differences: z
    .array(z.object({ reason: z.string(), cases: count }))
    .describe("Why this score differs from the byte-exact one, or could differ from what upstream's evaluator gives")
    .optional(),
});
export type UpstreamScore = z.infer<typeof UpstreamScore>;

/** All that judging one port yields. */
const Score = z.object({
  verdict: Verdict,
  ...Count.shape,
  dropped: count.describe('Cases on which the oracle fails or varies'),
  visible: Count,
  repozero: UpstreamScore,
  violations: z.array(Violation),
  flags: written(z.array(Suspicion)),
  diagnosis: Diagnosis.nullable(),
  firstFailure: FirstFailure.optional(),
  quality: Quality.describe('Plain figures about the source, which change no verdict').optional(),
  dependencyInvocationRate: z
    .number()
    .describe('For a function task whose original has dependencies: the share of them that the candidate uses')
    .optional(),
  groups: z.record(z.string(), Count).describe('The hidden cases by their group, if the task has groups').optional(),
  alterations: z
    .object({ found: count, total: count })
    .describe('For an altered task. A change is found when the port passes every hidden case that it alone alters')
    .optional(),
  recalled: count
    .describe('For an altered task: on how many altered hidden cases the port printed what the unaltered library does')
    .optional(),
});
export type Score = z.infer<typeof Score>;

/** The hidden score of a port as it stood after `step` calls to the model, which had used `tokens` and `cost`. */
const CurvePoint = z.object({
  step: count,
  tokens: count,
  cost: z.number().nullable(),
  passed: count,
  verdict: Verdict,
  /** How many hidden cases fail here that passed at an earlier point. */
  broken: count,
  /** Set if the port breaks a rule here, and kept the rules at an earlier point. */
  brokeRules: z.literal(true).optional(),
});
export type CurvePoint = z.infer<typeof CurvePoint>;

export const AttemptResult = z.object({
  task: taskId,
  attempt: positiveCount,
  ...Score.shape,
  tier: z.enum(TIERS).optional(),
  category: z.string().optional(),
  usage: Usage,
  rounds: z.array(RoundScore),
  /** With `--curve`: earlier states of the port, and then the last one. */
  curve: z.array(CurvePoint).optional(),
  ending: Ending.optional(),
  probes: count.describe('Calls to the original that the agent made with oracle').optional(),
  requestChanges: z
    .object({ overridden: z.array(z.string()), dropped: z.array(z.string()) })
    .describe("The names of the agent's request fields and headers that the gateway replaced or left out")
    .optional(),
  replayDiverged: z
    .literal(true)
    .describe('Set if an answer was given again, in resuming or under --replay, to a request that had changed')
    .optional(),
  seconds: written(z.number()),
  error: z.string().describe('For the verdict error: what went wrong').optional(),
  isSetupError: z
    .literal(true)
    .describe('Set if the error is that the agent never started, or never had an answer from its model')
    .optional(),
});
export type AttemptResult = z.infer<typeof AttemptResult>;
