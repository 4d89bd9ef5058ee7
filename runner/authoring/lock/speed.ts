import { isDeepStrictEqual } from 'node:util';
import type { Machine } from '../../../images/machine.ts';
import { Oracle } from '../../../oracle/oracle.ts';
import { type Recording, type Repeats, vet } from '../../../oracle/vet.ts';
import type { Task } from '../../../specs/suite/task.ts';
import { LOCK_RUNS } from './vetting.ts';

export interface RepeatsComparison {
  freshSeconds: number;
  forksSeconds: number;
  /** Whether both ways kept the same cases, with the same outputs. */
  agree: boolean;
}

/** Times the whole determinism filter on a Python task's cases, with forks and with a fresh interpreter for each run. */
export async function compareRepeats(machine: Machine, task: Task, runs = LOCK_RUNS): Promise<RepeatsComparison> {
  const oracle = new Oracle(machine, task);
  const time = async (repeats: Repeats): Promise<[Recording[], number]> => {
    const started = performance.now();
    return [await vet(oracle, task.cases, runs, repeats), (performance.now() - started) / 1000];
  };
  try {
    await oracle.station();
    const [forked, forksSeconds] = await time('forks');
    const [fresh, freshSeconds] = await time('fresh');
    return { freshSeconds, forksSeconds, agree: isDeepStrictEqual(forked, fresh) };
  } finally {
    oracle.close();
  }
}
