import { join } from 'node:path';
import { type Fault, notingFaults, throwIfFaults } from '../../../specs/errors.ts';
import { readJson } from '../../../specs/files/json.ts';
import { schemaFaults } from '../../../specs/files/schema.ts';
import { sum } from '../../../specs/lists.ts';
import type { AttemptRecord, Manifest, Results } from '../../../specs/results/run.ts';
import { attemptFolder, readManifest, readRecords, RESULTS_FILE } from '../../runs/folder.ts';
import { RECORD_FILE } from '../../runs/outcome.ts';
import { summarize } from '../../runs/summary.ts';
import { findRuns, type FoundRun } from './find.ts';
import { type JournalMemo, readUnfinished, type UnfinishedAttempt } from './unfinished.ts';

export interface StoredRun extends FoundRun {
  manifest: Manifest;
  records: AttemptRecord[];
  results: Results;
  /** How many attempts the finished run has. */
  planned: number;
  unfinished: UnfinishedAttempt[];
}

function recordsOf(folder: string, manifest: Manifest): AttemptRecord[] {
  const digests = new Map(manifest.tasks.map(({ id, digest }) => [id, digest]));
  return readRecords(folder, manifest).filter(({ basis, result }) => basis.task === digests.get(result.task));
}

/** How many attempts the last command reused. Its own count is preferred, since a worker's clock may be off. */
function reusedIn(folder: string, { startedAt }: Manifest, records: AttemptRecord[]): number {
  const saved = readJson<Results>(join(folder, RESULTS_FILE), 'results', []);
  return saved?.summary.reused ?? records.filter(({ finishedAt }) => finishedAt < startedAt).length;
}

/** Reads the manifest and each attempt's record, since `results.json` lags behind in a run that was killed. */
export function loadRun(found: FoundRun, journals?: JournalMemo): StoredRun {
  const { folder } = found;
  const manifest = readManifest(folder);
  const records = recordsOf(folder, manifest);
  const attempts = records.map(({ result }) => result);
  const planned = sum(manifest.tasks.map((task) => task.attempts));
  const head = { format: 1, complete: attempts.length === planned, config: manifest.config } as const;
  const faults = schemaFaults('results', { ...head, summary: summarize([], 0), attempts }).map(({ path, message }) => {
    const { task = '', attempt = 1 } = attempts[Number(path[1])] ?? {};
    return {
      file: join(attemptFolder(folder, task, attempt), RECORD_FILE),
      message: message.replace(/^attempts\.\d+/, 'result'),
    };
  });
  throwIfFaults(faults);
  const summary = summarize(attempts, reusedIn(folder, manifest, records));
  const unfinished = readUnfinished(folder, manifest, attempts, journals);
  return { ...found, manifest, records, planned, unfinished, results: { ...head, summary, attempts } };
}

/** Reads run folders and folders of them, and reports the faults of all at once. */
export function loadRuns(paths: string[]): StoredRun[] {
  const faults: Fault[] = [];
  const runs = findRuns(paths).flatMap((found) => notingFaults(faults, () => loadRun(found)) ?? []);
  throwIfFaults(faults);
  return runs;
}

/** Whether the last command on a run judged nothing itself. */
export function isOnlyReused({ summary: { attempts, errors, reused } }: Pick<Results, 'summary'>): boolean {
  return reused > 0 && reused >= attempts - errors;
}
