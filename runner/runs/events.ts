import type { ImageEvent } from '../../images/build/builder.ts';
import type { AttemptResult } from '../../specs/results/attempt.ts';

/** What a long command tells its caller as it goes. A step is one unit of its work, such as an attempt. */
export type ProgressEvent =
  | ImageEvent
  /** More steps are to come. A sweep says so once for each of its runs. */
  | { type: 'steps-planned'; count: number }
  | { type: 'step-started'; name: string }
  /** How far a long step has come. */
  | { type: 'step-progress'; name: string; detail: string }
  | { type: 'step-ended'; name: string; summary: string; isGood: boolean }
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
