import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { AttemptResult } from '../../../specs/results/attempt.ts';
import { explainRecord, explainViolation } from '../../judge/explain.ts';
import { attemptFolder, readFailures } from '../../runs/folder.ts';
import { BUILD_LOG_FILE } from '../../runs/outcome.ts';
import type { StoredRun } from './load.ts';

const LOG_LINES = 30;

export const TRAJECTORY_FILE = 'trajectory.json';

/** A file of an attempt's folder. Links are not followed, since the folder may come from anyone. */
export function readAttemptFile(
  { folder }: StoredRun,
  { task, attempt }: AttemptResult,
  name: string,
): Buffer | undefined {
  const file = join(attemptFolder(folder, task, attempt), name);
  return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
}

/** Whether failing cases may be shown. */
export function showsCases({ manifest }: StoredRun): boolean {
  return manifest.redacted !== true;
}

/** Whether what the agent wrote may be shown. One that ran outside a container could have copied hidden cases into it. */
export function showsWork(run: StoredRun): boolean {
  return showsCases(run) || run.manifest.config.isolated !== false;
}

/** Lines that say why an attempt did not pass. */
export function evidenceOf(run: StoredRun, result: AttemptResult): string[] {
  const { task, attempt, verdict, violations, error } = result;
  if (verdict === 'error') return (error ?? '').split('\n');
  if (verdict === 'violation') return violations.map(explainViolation);
  if (verdict === 'build-error') {
    const log = showsWork(run) ? readAttemptFile(run, result, BUILD_LOG_FILE) : undefined;
    return log?.toString().trimEnd().split('\n', LOG_LINES) ?? [];
  }
  const [first] = showsCases(run) ? readFailures(run.folder, task, attempt) : [];
  return first ? [`case      line ${first.line} of cases.jsonl`, ...explainRecord(first)] : [];
}
