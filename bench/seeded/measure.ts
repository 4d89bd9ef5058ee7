import { join } from 'node:path';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { withLoadedPort } from '../../runner/judge/load.ts';
import { oracleOf, type PreparedTask, prepareTask } from '../../runner/judge/prepare.ts';
import { allowedInputs, arbiterOf } from '../../runner/refine/allowed.ts';
import { Comparison, isMismatch } from '../../runner/refine/comparison.ts';
import { type Fuzzed, fuzz } from '../../runner/refine/fuzz.ts';
import { DEFAULT_MUTANTS } from '../../runner/refine/options.ts';
import { loadTasks } from '../../runner/targets/tasks.ts';
import { type Port, readPort } from '../../specs/port.ts';
import type { Task } from '../../specs/suite/task.ts';
import { type SeededFault, withFault } from './faults.ts';

export interface Finding {
  fault: SeededFault;
  /** As the fault's `cause`, or `none` if the hidden cases pass. */
  diagnosed: string;
  passesVisible: boolean;
  /** For a logic fault that passes the visible cases: whether a mutant fails on it and not on the reference port. */
  isExposed?: boolean;
}

function taskOf(id: string): Task {
  return loadTasks([id.split('/')[0] ?? ''], { only: [id] })[0] as Task;
}

async function withPrepared<T>(
  machine: Sandboxes,
  id: string,
  work: (prepared: PreparedTask, reference: Port) => Promise<T>,
): Promise<T> {
  const prepared = await prepareTask(machine, taskOf(id));
  return work(prepared, readPort(join(prepared.task.folder, 'solution'))).finally(() => prepared.close());
}

/** One round of the mutator alone, as `--refine ace` runs it. */
async function fuzzPort(machine: Sandboxes, prepared: PreparedTask, port: Port, seed: string): Promise<Fuzzed> {
  const isAllowed = await allowedInputs(machine, oracleOf(prepared).task, prepared.examples);
  const arbiter = arbiterOf(machine, prepared.task);
  const options = { starts: prepared.examples, seed, count: DEFAULT_MUTANTS, tried: [], isAllowed };
  return withLoadedPort(machine, prepared.task, port, (loaded) =>
    fuzz(new Comparison(loaded, oracleOf(prepared), arbiter), options),
  );
}

export function measureFault(machine: Sandboxes, fault: SeededFault, seed: string): Promise<Finding> {
  return withPrepared(machine, fault.task, async (prepared, reference) => {
    const port = withFault(reference, fault);
    const { diagnosis, visible } = (await prepared.judge(port)).score;
    const diagnosed = [diagnosis?.cause ?? 'none', ...(diagnosis?.kind ? [diagnosis.kind] : [])].join('/');
    const finding = { fault, diagnosed, passesVisible: visible.passed === visible.total };
    if (!finding.passesVisible || !fault.cause.startsWith('logic')) return finding;
    const { results } = await fuzzPort(machine, prepared, port, `${seed}/${fault.name}`);
    const failing = results.filter(isMismatch).map((result) => result.case);
    const control = await withLoadedPort(machine, prepared.task, reference, (loaded) => loaded.run(failing));
    return { ...finding, isExposed: control.some((result) => !isMismatch(result)) };
  });
}
