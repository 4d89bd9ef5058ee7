import type { Sandboxes } from '../../../images/sandboxes.ts';
import { unionOf, withCoverage } from '../../../oracle/coverage/coverage.ts';
import { Oracle } from '../../../oracle/oracle.ts';
import { type Recording, vet, withKnownFlakes } from '../../../oracle/vet.ts';
import { byText, sha256 } from '../../../specs/digest.ts';
import { LastingError } from '../../../specs/errors.ts';
import { splitCases } from '../../../specs/suite/cases.ts';
import type { Lock, LockedCoverage } from '../../../specs/suite/lock.ts';
import { type DriverTask, hasDriver, type Input, type Task } from '../../../specs/suite/task.ts';
import { baselineProblem, scoreBaselines } from './baselines.ts';
import { steadied } from './changes.ts';

export const LOCK_RUNS = 20;

const DIGEST_DIGITS = 16;

export interface Vetting {
  lock: Lock;
  hidden: number;
  dropped: { line: number; reason: string }[];
  /** Why the task is unfit for scoring, if it is. */
  problem?: string;
  notes: string[];
}

function sortedRecord(entries: [string, string][]): Record<string, string> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => byText(a, b)));
}

async function record(oracle: Oracle, runs: number): Promise<[Recording[], Record<string, string>]> {
  try {
    return [withKnownFlakes(oracle.task, await vet(oracle, oracle.task.cases, runs)), await oracle.resolved()];
  } finally {
    oracle.close();
  }
}

function measure(
  sandboxes: Sandboxes,
  task: DriverTask,
  inputs: Input[],
): Promise<[LockedCoverage, string | undefined]> {
  return withCoverage(sandboxes, task, async (probe) => {
    const executed = await probe.measureTogether(inputs);
    const total = unionOf((await probe.totals()).values());
    const lines = { executed: executed.lines.size, total: total.lines.size };
    const branches = { executed: executed.branches.size, total: total.branches.size };
    return [{ scope: probe.scope, lines, branches }, probe.reason];
  });
}

export function requireDriver(task: Task): DriverTask {
  if (!hasDriver(task)) throw new LastingError('it is judged by a check script, so it has no outputs to lock');
  return task;
}

/** Runs all of a task's checks and works out its lock. Writes nothing. */
export async function vetTask(sandboxes: Sandboxes, task: DriverTask, runs = LOCK_RUNS): Promise<Vetting> {
  const [recordings, resolved] = await record(new Oracle(sandboxes, task), runs);
  const recorded = task.cases.map((entry, index) => ({ ...entry, ...(recordings[index] as Recording) }));
  const usable = recorded.filter((entry) => 'stdout' in entry);
  const dropped = recorded.filter((entry) => 'dropped' in entry);
  const { visible, hidden } = splitCases(usable);
  const baselines = scoreBaselines(
    visible.map(({ stdout }) => stdout),
    hidden.map(({ stdout }) => stdout),
  );
  const [coverage, unmeasured] = await measure(sandboxes, task, usable);

  const isEmptied = hidden.length === 0 && (usable.length === 0 || splitCases(task.cases).hidden.length > 0);
  const lock = steadied(task.lock, {
    format: 1,
    runs,
    resolved: sortedRecord(Object.entries(resolved)),
    coverage,
    baselines,
    outputs: sortedRecord(usable.map(({ id, stdout }) => [id, sha256(stdout).slice(0, DIGEST_DIGITS)])),
    dropped: sortedRecord(dropped.map((entry) => [entry.id, entry.dropped])),
  });
  return {
    lock,
    hidden: hidden.length,
    dropped: dropped.map((entry) => ({ line: entry.line, reason: entry.dropped })),
    problem: isEmptied
      ? `no hidden case is left: ${dropped.length} of ${recorded.length} were dropped`
      : baselineProblem(baselines, hidden.length),
    notes: [
      ...(hidden.length === 0 && !isEmptied ? ['it has no hidden case, so its attempts are unscored'] : []),
      ...(unmeasured === undefined ? [] : [`the library's coverage was not measured: ${unmeasured}`]),
    ],
  };
}
