import type { Machine } from '../images/machine.ts';
import type { DockerWays } from './docker.ts';
import type { Floor } from './floor.ts';

/** What every part of the benchmark is given. */
export interface BenchContext {
  machine: Machine;
  /** One for each core. */
  floors: [Floor, ...Floor[]];
  docker: DockerWays;
  scratch: string;
  /** A tenth of the sizes. */
  isQuick: boolean;
  /** The share of the workload on which the floor is measured. */
  floorShare: number;
}
