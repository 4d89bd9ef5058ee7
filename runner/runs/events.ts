import type { ImageEvent } from '../../images/build/builder.ts';
import type { AttemptResult, Usage } from '../../specs/results/attempt.ts';

/** What a long command tells its caller as it goes. A step is one unit of its work, such as an attempt. */
export type ProgressEvent =
  | ImageEvent
  /** More steps are to come. A sweep says so once for each of its runs. */
  | { type: 'steps-planned'; count: number }
  | { type: 'step-started'; name: string }
  /** How far a long step has come. */
  | { type: 'step-progress'; name: string; detail: string }
  | { type: 'step-ended'; name: string; summary: string; isGood: boolean }
  /** A run is about to start its attempts. `reused` are those that it found finished in its folder. */
  | { type: 'run-started'; run: string; currency: string; reused: AttemptResult[] }
  /** What an attempt's agent is doing, and what the attempt has used so far. `name` is that of its step. */
  | { type: 'attempt-progress'; run: string; name: string; detail: string; usage: Usage; retryCause?: string }
  /** Follows the `step-ended` of an attempt, once it is saved. */
  | { type: 'attempt-ended'; run: string; result: AttemptResult };

/** What every long-running function of the library takes. */
export interface WorkOptions {
  /** The folder of caches. Default: `PORTJUDGE_HOME`. */
  home?: string;
  /** How many attempts or tasks are in flight at once. Default: twice `cpus`. */
  jobs?: number;
  /** How many builds and cases run at once. Default: the number of cores. */
  cpus?: number;
  signal?: AbortSignal;
  onEvent?: (event: ProgressEvent) => void;
}
