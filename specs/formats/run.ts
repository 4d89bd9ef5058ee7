import { z } from 'zod';
import { TIERS } from '../suite/names.ts';
import { AttemptResult, taskId } from './attempt.ts';
import { count, labels, share, written } from './fields.ts';

const SuiteRecord = z.object({
  name: z.string(),
  origin: z.string(),
  version: z.string().optional(),
  /** The language of the run's ports. Version 0.1.0 did not record it. */
  target: z.string().optional(),
  runtime: z.string().optional(),
  /** Covers the tasks that the run took from the suite. */
  digest: z.string(),
});
export type SuiteRecord = z.infer<typeof SuiteRecord>;

/**
 * What makes a run this run and no other. A folder cannot be resumed with different values. Its further keys are
 * whatever else can change a port: a script's digest, budgets, sampling, refinement. None of them holds an API key.
 */
const RunIdentity = z.looseObject({
  agent: z.string(),
  model: z.string().nullable(),
  labels,
  /** `--target`, where it is not the suites' own. */
  target: z.string().optional(),
  /** `--runtime`, where it is not the default. */
  runtime: z.string().optional(),
});
export type RunIdentity = z.infer<typeof RunIdentity>;

const RunConfig = RunIdentity.extend({ suites: z.array(SuiteRecord) });
export type RunConfig = z.infer<typeof RunConfig>;

const rate = share.nullable();

const Rates = z.object({ scored: count, allPassRate: rate, casePassRate: rate });
export type Rates = z.infer<typeof Rates>;

const UpstreamRates = Rates.extend({
  /** Passed cases over all cases, whichever attempt they belong to. */
  pooledCasePassRate: written(rate),
  /** The mean over the attempts that have one. */
  apiCoverage: written(rate),
  /** How many attempts fall in each failure class. */
  failureClasses: written(z.record(z.string(), count)),
  /** For each reason, how many cases it touches. */
  differences: written(z.record(z.string(), count)),
});
export type UpstreamRates = z.infer<typeof UpstreamRates>;

const Summary = z.object({
  attempts: count,
  unscored: count,
  errors: count,
  reused: count.describe('Attempts that the last command found finished in the folder, and did not do again'),
  ...Rates.shape,
  repozero: UpstreamRates,
  nearPassRate: written(rate.describe('The share of scored attempts that pass at least 95% of their hidden cases')),
  allPassRateWithErrors: written(rate.describe('The all-pass rate if every error were a failure')),
  budgetEndedRate: written(
    rate.describe('Of the attempts that are not error: the share whose agent was stopped by a budget'),
  ),
  endings: written(z.record(z.string(), count).describe('How many of the attempts that are not error had each ending')),
  passAtK: written(
    z
      .record(z.string().regex(/^[1-9][0-9]*$/), share)
      .describe('By k, up to the fewest scored attempts that any task has'),
  ),
  dependencyInvocationRate: written(rate),
});
export type Summary = z.infer<typeof Summary>;

/** `results.json` */
export const Results = z.object({
  format: z.literal(1),
  complete: z.boolean(),
  config: RunConfig,
  summary: Summary,
  attempts: z.array(AttemptResult),
});
export type Results = z.infer<typeof Results>;

const TaskRecord = z.object({
  id: taskId,
  digest: z.string(),
  tier: z.enum(TIERS).optional(),
  category: z.string().optional(),
  /** How many attempts the run plans for the task. */
  attempts: count,
});
export type TaskRecord = z.infer<typeof TaskRecord>;

/** `toolchain` gives the version of the image's interpreter or compiler. */
const ImageRecord = z.object({ id: z.string(), toolchain: z.string() });
/** The manifest gathers the `warnings` of all its images in one list. */
export type ImageRecord = z.infer<typeof ImageRecord> & { warnings?: string[] };

/** `manifest.json` */
export const Manifest = z.object({
  format: z.literal(1),
  /** The version of portjudge that last wrote to the folder. */
  version: z.string(),
  createdAt: z.string(),
  /** When the last command started on the folder. */
  startedAt: z.string(),
  config: RunConfig,
  tasks: z.array(TaskRecord),
  /** The absolute path of each suite that is not bundled, by the suite's name. */
  suiteFolders: z.record(z.string(), z.string()).optional(),
  images: z.record(z.string(), ImageRecord),
  /** How the machines' results may differ from others', such as a limit that an engine lacks. */
  warnings: z.array(z.string()).optional(),
  /** Set by `export run`: the folder holds no hidden data. */
  redacted: z.literal(true).optional(),
});
export type Manifest = z.infer<typeof Manifest>;
