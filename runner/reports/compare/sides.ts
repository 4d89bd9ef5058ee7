import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { byText } from '../../../specs/digest.ts';
import { InputError, throwIfFaults } from '../../../specs/errors.ts';
import type { AttemptResult } from '../../../specs/results/attempt.ts';
import type { AttemptRecord } from '../../../specs/results/run.ts';
import { counted } from '../../../specs/visible.ts';
import { redactRun } from '../publish/redact.ts';
import { isOnlyReused, loadRuns, type StoredRun } from '../stored/load.ts';

export interface Sides {
  /** Oldest first. */
  bases: StoredRun[];
  next: StoredRun;
  /** The baseline's attempts, each once, though a night that began as a copy of another holds some again. */
  baseAttempts: AttemptResult[];
  /** Whether NEW has no verdict of its own: all were reused, or are the baseline's very own. */
  isStale: boolean;
}

function stampOf({ result: { task, attempt }, finishedAt }: AttemptRecord): string {
  return `${task} ${attempt} ${finishedAt}`;
}

function refuseUnfinished(runs: StoredRun[]): void {
  const faults = runs
    .filter(({ results }) => !results.complete)
    .map(({ folder, records, planned }) => ({
      file: folder,
      message: `expected a finished run, found ${records.length} of ${counted(planned, 'attempt')}. Repeat its command to finish it`,
    }));
  throwIfFaults(faults);
}

/** A folder of nights may hold NEW too, which is then no part of the baseline. */
export function loadSides(basePaths: string[], nextPath: string, redact = false): Sides {
  const load = (paths: string[]): StoredRun[] => loadRuns(paths).map((run) => (redact ? redactRun(run) : run));
  const [next, ...others] = load([nextPath]);
  if (next === undefined || others.length > 0) {
    throw new InputError([{ file: nextPath, message: `expected one run as NEW, found ${others.length + 1}` }]);
  }
  const found = load(basePaths).sort((a, b) => byText(a.manifest.createdAt, b.manifest.createdAt));
  const apart = found.filter(({ folder }) => realpathSync(folder) !== realpathSync(next.folder));
  const bases = apart.length > 0 ? apart : found;
  refuseUnfinished([...apart, next]);

  const known = new Map(bases.flatMap(({ records }) => records).map((record) => [stampOf(record), record.result]));
  const judged = next.records.filter(({ result }) => result.verdict !== 'error');
  // Naming one path twice asks for a run against itself. Reaching it by a link or a copy is a night that never ran.
  const isDeliberate = basePaths.every((path) => resolve(path) === resolve(nextPath));
  const isCopy = !isDeliberate && judged.length > 0 && judged.every((record) => known.has(stampOf(record)));
  return { bases, next, baseAttempts: [...known.values()], isStale: isCopy || isOnlyReused(next.results) };
}
