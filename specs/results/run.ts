import type { Tier } from '../suite/task.ts';
import type { AttemptResult, UpstreamScore } from './attempt.ts';

export interface SuiteRecord {
  name: string;
  origin: string;
  /** Covers the tasks that the run took from the suite. */
  digest: string;
}

/** What makes a run this run and no other. A folder cannot be resumed with different values. */
export interface RunIdentity {
  agent: string;
  model: string | null;
  labels: Record<string, string>;
  /** Whatever else can change a port: a script's digest, budgets, sampling, refinement. Never a key. */
  [setting: string]: unknown;
}

export interface RunConfig extends RunIdentity {
  suites: SuiteRecord[];
}

export interface Rates {
  scored: number;
  allPassRate: number | null;
  casePassRate: number | null;
}

export interface UpstreamRates extends Rates {
  /** Passed cases over all cases, whichever attempt they belong to. */
  pooledCasePassRate: number | null;
  /** The mean over the attempts that have one. */
  apiCoverage: number | null;
  /** How many attempts fall in each. */
  failureClasses: Partial<Record<NonNullable<UpstreamScore['failureClass']>, number>>;
  /** For each reason, how many cases it touches. */
  differences: Record<string, number>;
}

export interface Summary extends Rates {
  attempts: number;
  unscored: number;
  errors: number;
  /** Attempts that the last command found finished in the folder, and did not do again. */
  reused: number;
  /** The all-pass rate if every `error` were a failure. */
  allPassRateWithErrors: number | null;
  /** Of the attempts that are not `error`: the share whose agent was stopped by a budget. */
  budgetEndedRate: number | null;
  /** By k, up to the fewest scored attempts that any task has. */
  passAtK: Record<string, number>;
  dependencyInvocationRate: number | null;
  repozero: UpstreamRates;
}

/** `results.json` */
export interface Results {
  format: 1;
  complete: boolean;
  config: RunConfig;
  summary: Summary;
  attempts: AttemptResult[];
}

export interface TaskRecord {
  id: string;
  digest: string;
  tier?: Tier;
  category?: string;
  /** How many attempts the run plans for it. */
  attempts: number;
}

export interface ImageRecord {
  id: string;
  /** The versions of the interpreter or compiler in it. */
  toolchain: string;
}

/** `manifest.json` */
export interface Manifest {
  format: 1;
  /** The version of portjudge that last wrote to the folder. */
  version: string;
  createdAt: string;
  /** When the last command started on it. */
  startedAt: string;
  config: RunConfig;
  tasks: TaskRecord[];
  images: Record<string, ImageRecord>;
  /** Set by `export run`: the folder holds no hidden data. */
  redacted?: true;
}

/** `attempt.json` */
export interface AttemptRecord {
  format: 1;
  result: AttemptResult;
  finishedAt: string;
  /** Digests of what the verdict rests on. If one of them changes, the verdict is stale. */
  basis: { task: string; ports: string; judge: string };
}
