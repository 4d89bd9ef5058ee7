import type { Files } from '../../specs/files/folder.ts';
import type { Port } from '../../specs/port.ts';
import { type Ending, NO_USAGE, type Usage } from '../../specs/results/attempt.ts';
import type { Review } from '../../specs/results/review.ts';

export interface Round {
  /** As it stood when the round ended. */
  port: Port;
  usage: Usage;
  ending?: Ending;
  probes?: number;
  review?: Review;
}

/** What an agent has made of one attempt. It is saved before it is judged, so that it is never paid for twice. */
export interface Work {
  rounds: Round[];
  isFinished: boolean;
  /** Logs, the trajectory and the like, by their names in the attempt's folder. */
  files: Files;
}

export function storedWork(port: Port): Work {
  return { rounds: [{ port, usage: NO_USAGE }], isFinished: true, files: new Map() };
}
