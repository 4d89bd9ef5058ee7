import { realpathSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { byText } from '../../../specs/digest.ts';
import { InputError, throwIfFaults } from '../../../specs/errors.ts';
import type { AttemptResult } from '../../../specs/results/attempt.ts';
import type { AttemptRecord } from '../../../specs/results/run.ts';
import { counted } from '../../../specs/visible.ts';
import { redactRun } from '../publish/redact.ts';
import { loadRuns, type StoredRun } from '../stored/load.ts';
import type { Comparison } from './comparison.ts';

/** One run of NEW, and the runs that it is compared with. */
export interface Sides {
  /** Oldest first. */
  bases: StoredRun[];
  next: StoredRun;
  /** The baseline's attempts, each once, though a night that began as a copy of another holds some again. */
  baseAttempts: AttemptResult[];
  /** Whether every verdict of NEW is the baseline's own record. */
  isCopy: boolean;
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
function sidesOf(found: StoredRun[], next: StoredRun, isAgainstItself: boolean): Sides {
  const apart = found.filter(({ folder }) => realpathSync(folder) !== realpathSync(next.folder));
  const bases = apart.length > 0 ? apart : found;
  refuseUnfinished([...apart, next]);
  const known = new Map(bases.flatMap(({ records }) => records).map((record) => [stampOf(record), record.result]));
  const judged = next.records.filter(({ result }) => result.verdict !== 'error');
  const isCopy = !isAgainstItself && judged.length > 0 && judged.every((record) => known.has(stampOf(record)));
  return { bases, next, baseAttempts: [...known.values()], isCopy };
}

function isCellOf({ name }: StoredRun, base: StoredRun): boolean {
  return resolve(base.folder).endsWith(sep + name);
}

/** If NEW is a sweep, each of its cells is paired with the baseline's runs of the same name. */
export function loadSides(
  basePaths: string[],
  nextPath: string,
  redact = false,
): Pick<Comparison, 'unpairedCells'> & { sides: Sides[] } {
  const load = (paths: string[]): StoredRun[] => loadRuns(paths).map((run) => (redact ? redactRun(run) : run));
  const cells = load([nextPath]);
  const found = load(basePaths).sort((a, b) => byText(a.manifest.createdAt, b.manifest.createdAt));
  // Naming one path twice asks for a run against itself. Reaching it by a link or a copy is a night that never ran.
  const isAgainstItself = basePaths.every((path) => resolve(path) === resolve(nextPath));
  const pairs = cells.map((cell) => ({ cell, bases: found.filter((base) => isCellOf(cell, base)) }));
  const paired = pairs.filter(({ cell, bases }) => cell.isMember && bases.length > 0);
  if (paired.length === 0) {
    // A folder that holds a single run stands for that run, whatever its name.
    const [only, ...others] = cells;
    if (only && others.length === 0) return { sides: [sidesOf(found, only, isAgainstItself)] };
    const message = `expected one run as NEW, or a sweep with a cell that BASE has too, found ${cells.length} other runs`;
    throw new InputError([{ file: nextPath, message }]);
  }
  const unpaired = found.filter((base) => !cells.some((cell) => isCellOf(cell, base)));
  return {
    sides: paired.map(({ cell, bases }) => sidesOf(bases, cell, isAgainstItself)),
    unpairedCells: {
      added: pairs.filter(({ bases }) => bases.length === 0).map(({ cell }) => cell.name),
      removed: [...new Set(unpaired.map(({ folder }) => basename(resolve(folder))))],
    },
  };
}
