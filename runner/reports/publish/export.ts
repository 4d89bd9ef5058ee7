import { join } from 'node:path';
import { type Files, writeAtomically, writeFolderAtomically } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { requireOutFolder } from '../../../specs/files/output.ts';
import type { AttemptResult } from '../../../specs/results/attempt.ts';
import { attemptFolder, MANIFEST_FILE, RESULTS_FILE } from '../../runs/folder.ts';
import { BUILD_LOG_FILE, RECORD_FILE } from '../../runs/outcome.ts';
import { filesOfWork, LOG_FILE, readWork, TRAJECTORY_FILE } from '../../runs/work.ts';
import { readAttemptFile, showsWork } from '../stored/evidence.ts';
import { loadRuns, type StoredRun } from '../stored/load.ts';
import { only, publicUsage, redactRun } from './redact.ts';

/** Of the files that an agent leaves beside its port, those that are known to be made without hidden cases. */
const PUBLIC_FILES = [TRAJECTORY_FILE, LOG_FILE];

export interface ExportRunOptions {
  /** A run folder, or a folder of runs. */
  run: string;
  /** A new or empty folder. */
  out: string;
  signal?: AbortSignal;
}

export interface ExportedRun {
  folder: string;
  attempts: number;
  complete: boolean;
  /** False for an agent that ran outside a container: its ports, logs and trajectories are left out. */
  hasWork: boolean;
}

function publicWork(run: StoredRun, result: AttemptResult): Files {
  const found = showsWork(run) ? readWork(attemptFolder(run.folder, result.task, result.attempt)) : undefined;
  if (found === undefined) return new Map();
  const { basis, isFinished, rounds, files } = found;
  const work = {
    basis,
    isFinished,
    rounds: rounds.map((round) => ({ ...only(round, 'port', 'ending', 'probes'), usage: publicUsage(round.usage) })),
    files: new Map([...files].filter(([name]) => PUBLIC_FILES.includes(name))),
  };
  const log = readAttemptFile(run, result, BUILD_LOG_FILE);
  return new Map([...filesOfWork(work), ...(log ? [[BUILD_LOG_FILE, log] as const] : [])]);
}

async function writeRun(run: StoredRun, folder: string, signal?: AbortSignal): Promise<ExportedRun> {
  for (const record of run.records) {
    signal?.throwIfAborted();
    const files = new Map(publicWork(run, record.result)).set(RECORD_FILE, Buffer.from(formatJson(record)));
    await writeFolderAtomically(attemptFolder(folder, record.result.task, record.result.attempt), files);
  }
  await writeAtomically(join(folder, RESULTS_FILE), formatJson(run.results));
  // The manifest comes last, so that an export that was cut short is not a run folder.
  await writeAtomically(join(folder, MANIFEST_FILE), formatJson(run.manifest));
  return { folder, attempts: run.records.length, complete: run.results.complete, hasWork: showsWork(run) };
}

/** Writes a copy of a run that holds no hidden input or output. Only files and fields that are known to be safe go in. */
export async function exportRun({ run, out, signal }: ExportRunOptions): Promise<{ runs: ExportedRun[] }> {
  const sources = loadRuns([run]).map(redactRun);
  requireOutFolder(out, { mustBeEmpty: true });
  const runs: ExportedRun[] = [];
  for (const source of sources)
    runs.push(await writeRun(source, source.isMember ? join(out, source.name) : out, signal));
  return { runs };
}
