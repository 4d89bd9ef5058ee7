import { Oracle } from '../oracle/oracle.ts';
import { vet } from '../oracle/vet.ts';
import { loadTasks } from '../runner/targets/tasks.ts';
import type { PortTask } from '../specs/suite/task.ts';
import type { BenchContext } from './context.ts';
import { type Figure, medians, ratio } from './measure.ts';

const RUNS = 20;

/** The whole determinism filter of `lock`, with its repeats in fresh interpreters and in forks. */
export async function benchVetting({ machine, isQuick }: BenchContext): Promise<Figure[]> {
  const task = loadTasks(['py2js'], { only: ['py2js/networkx/shortest-paths'] })[0] as PortTask;
  const oracle = new Oracle(machine, task);
  try {
    await oracle.load();
    // Fresh processes cost the same for every case, so a sample of them will do.
    const sample = task.cases.slice(0, isQuick ? 2 : 6);
    const { fresh, forks } = await medians(1, {
      fresh: () => vet(oracle, sample, RUNS, 'fresh'),
      forks: () => vet(oracle, task.cases, RUNS, 'forks'),
    });
    return [
      ratio('vetting networkx: fresh / forked', [fresh / sample.length, forks / task.cases.length], 'ms a case', {
        atLeast: 5,
      }),
    ];
  } finally {
    oracle.close();
  }
}
