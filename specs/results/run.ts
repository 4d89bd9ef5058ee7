import type { AttemptResult } from './attempt.ts';

export type * from '../formats/run.ts';

/** `attempt.json` */
export interface AttemptRecord {
  format: 1;
  result: AttemptResult;
  finishedAt: string;
  /** Digests of what the verdict rests on. If one of them changes, the verdict is stale. */
  basis: { task: string; ports: string; judge: string; curve?: number };
}
