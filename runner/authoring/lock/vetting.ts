import pLimit from 'p-limit';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { expectedOutputs } from '../../../oracle/expected.ts';
import { withOracle } from '../../../oracle/oracle.ts';
import { oracleRecipe } from '../../../oracle/sources/registry.ts';
import { vet, withKnownFlakes } from '../../../oracle/vet.ts';
import { byText, sha256 } from '../../../specs/digest.ts';
import { LastingError } from '../../../specs/errors.ts';
import { inBatches } from '../../../specs/lists.ts';
import { type CaseLine, splitCases } from '../../../specs/suite/cases.ts';
import type { Lock } from '../../../specs/suite/lock.ts';
import type { Case, DriverTask } from '../../../specs/suite/task.ts';
import { counted } from '../../../specs/visible.ts';
import { baselineProblem, scoreBaselines } from './baselines.ts';
import { steadied } from './changes.ts';
import type { Checkpoint } from './checkpoint.ts';
import { measureCoverage } from './coverage.ts';

export const LOCK_RUNS = 20;

const DIGEST_DIGITS = 16;

/** Cases are vetted in batches of this size, which run side by side and are each saved when they end. */
const BATCH_SIZE = 125;

/** What the work on one task is given. */
export interface TaskContext {
  sandboxes: Sandboxes;
  /** Tells the user how far the work has come. */
  say?: (detail: string) => void;
  checkpoint?: Checkpoint;
}

/** The SHA-256 of what the oracle prints for a case, or why the case is dropped. */
export type CaseOutcome = { digest: string } | { dropped: string };

/** A mutant that no hidden case kills, by its place in the library, and an input on which it differs. */
export interface Gap {
  file: string;
  line: number;
  kind: string;
  input: CaseLine;
}

export interface Vetting {
  lock: Lock;
  hidden: number;
  dropped: { line: number; reason: string }[];
  /** Why the task is unfit for scoring, if it is. */
  problem?: string;
  notes: string[];
  /** What the search with mutants found. */
  gaps?: {
    /** Survivors of the measured sample that differ on an input which could be a case. */
    exposed: Gap[];
    /** Those that differ only on inputs which the spec may rule out. */
    outside: Gap[];
    /** Survivors of the hardening for which no case could be added. Mending these leaves the measured sample unseen. */
    unhardened: Gap[];
    /** Inputs on which the reference port and the oracle disagree. */
    disputed: CaseLine[];
  };
  /** By the id of each case. */
  outcomes: Map<string, CaseOutcome>;
  /** The lines that the usable cases execute, as `file:line`. */
  lines: Set<string>;
}

function sortedRecord(entries: [string, string][]): Record<string, string> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => byText(a, b)));
}

async function record({ sandboxes, say, checkpoint }: TaskContext, task: DriverTask, cases: Case[], runs: number) {
  // Even without a case the oracle is started, for the versions of its packages.
  const batches = cases.length === 0 ? [[]] : inBatches(cases, BATCH_SIZE);
  const original = [(await sandboxes.image(oracleRecipe(task))).id, task.digest, task.alterations];
  let done = 0;
  const results = await pLimit(sandboxes.cpu.total).map(batches, async (batch) => {
    const make = () =>
      withOracle(sandboxes, task, async (oracle) => {
        const recordings = withKnownFlakes({ ...task, cases: batch }, await vet(oracle, batch, runs));
        const outcomes = recordings.map((entry): CaseOutcome =>
          'stdout' in entry ? { digest: sha256(entry.stdout) } : entry,
        );
        return { outcomes, resolved: await oracle.resolved() };
      });
    const result = await (checkpoint?.obtain([original, batch.map(({ id }) => id)], make) ?? make());
    say?.(`${(done += batch.length)} of ${counted(cases.length, 'case')} vetted`);
    return result;
  });
  const outcomes = results.flatMap((result) => result.outcomes);
  return {
    outcomes: cases.map(({ id }, index) => [id, outcomes[index] as CaseOutcome] as const),
    resolved: results[0]?.resolved ?? {},
  };
}

/** The cases that the task's lock has vetted as thoroughly, if the oracle still prints the same for all of them. */
export async function lockedOutcomes(
  { sandboxes }: TaskContext,
  task: DriverTask,
  runs = LOCK_RUNS,
): Promise<Vetting['outcomes']> {
  const { lock } = task;
  if (lock === undefined || (lock.runs ?? 0) < runs) return new Map();
  try {
    const cases = task.cases.filter(({ id }) => id in lock.outputs);
    const { visible, hidden } = await withOracle(sandboxes, { ...task, cases }, expectedOutputs);
    return new Map([...visible, ...hidden].map(({ id, stdout }) => [id, { digest: sha256(stdout) }]));
  } catch (error) {
    // An oracle that has drifted is vetted anew, and one that cannot be built says so again then.
    if (error instanceof LastingError) return new Map();
    throw error;
  }
}

/** Runs all of a task's checks and works out its lock. It writes nothing, and does not run the `known` cases again. */
export async function vetTask(
  context: TaskContext,
  task: DriverTask,
  runs = LOCK_RUNS,
  known: Vetting['outcomes'] = new Map(),
): Promise<Vetting> {
  const unknown = task.cases.filter(({ id }) => !known.has(id));
  const { resolved, ...fresh } = await record(context, task, unknown, runs);
  const outcomes = new Map([...known, ...fresh.outcomes]);
  const recorded = task.cases.map((entry) => ({ ...entry, ...(outcomes.get(entry.id) as CaseOutcome) }));
  const usable = recorded.filter((entry) => 'digest' in entry);
  const dropped = recorded.filter((entry) => 'dropped' in entry);
  const { visible, hidden } = splitCases(usable);
  const baselines = scoreBaselines(
    visible.map(({ digest }) => digest),
    hidden.map(({ digest }) => digest),
  );
  context.say?.('measuring coverage');
  const { coverage, lines, reason } = await measureCoverage(context.sandboxes, task, usable);

  const isEmptied = hidden.length === 0 && (usable.length === 0 || splitCases(task.cases).hidden.length > 0);
  const lock = steadied(task.lock, {
    format: 1,
    runs,
    resolved: sortedRecord(Object.entries(resolved)),
    coverage,
    baselines,
    // The key is here so that it has the same place in the file whenever it is filled in.
    mutants: undefined,
    outputs: sortedRecord(usable.map(({ id, digest }) => [id, digest.slice(0, DIGEST_DIGITS)])),
    dropped: sortedRecord(dropped.map((entry) => [entry.id, entry.dropped])),
  });
  return {
    ...{ lock, outcomes, lines },
    hidden: hidden.length,
    dropped: dropped.map((entry) => ({ line: entry.line, reason: entry.dropped })),
    problem: isEmptied
      ? `no hidden case is left: ${dropped.length} of ${recorded.length} were dropped`
      : baselineProblem(baselines, hidden.length),
    notes: [
      ...(hidden.length === 0 && !isEmptied ? ['it has no hidden case, so its attempts are unscored'] : []),
      ...(reason === undefined ? [] : [`the library's coverage was not measured: ${reason}`]),
    ],
  };
}
