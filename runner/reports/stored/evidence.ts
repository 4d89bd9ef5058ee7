import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, plainPaths, readPaths } from '../../../specs/files/folder.ts';
import type { AttemptResult } from '../../../specs/results/attempt.ts';
import { counted } from '../../../specs/visible.ts';
import { explainRecord, explainViolation } from '../../judge/explain.ts';
import { attemptFolder, readFailures } from '../../runs/folder.ts';
import { BUILD_LOG_FILE } from '../../runs/outcome.ts';
import type { StoredRun } from './load.ts';

const LOG_LINES = 30;

/** A path inside an attempt's folder, if it exists. Links are not followed, since the folder may come from anyone. */
function pathIn({ folder }: StoredRun, { task, attempt }: AttemptResult, name: string): string | undefined {
  let path = attemptFolder(folder, task, attempt);
  for (const part of name.split('/')) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return undefined;
    path = join(path, part);
  }
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false ? path : undefined;
}

export function readAttemptFile(run: StoredRun, result: AttemptResult, name: string): Buffer | undefined {
  const file = pathIn(run, result, name);
  return file !== undefined && lstatSync(file).isFile() ? readFileSync(file) : undefined;
}

/** The port of each round. An `error` has no scored rounds, so its earlier ports are counted by their folders. */
export function readPorts(run: StoredRun, result: AttemptResult): Files[] {
  const earlier: string[] = [];
  const next = (): string => `rounds/${earlier.length}/port`;
  while (earlier.length < result.rounds.length - 1 || pathIn(run, result, next())) earlier.push(next());
  return [...earlier, 'port'].map((name) => {
    const port = pathIn(run, result, name);
    if (port === undefined || !lstatSync(port).isDirectory()) return new Map();
    return readPaths(port, plainPaths(port).sort());
  });
}

/** Whether failing cases may be shown. */
export function showsCases({ manifest }: StoredRun): boolean {
  return manifest.redacted !== true;
}

/** Whether what the agent wrote may be shown. An agent outside a container could have copied hidden cases. */
export function showsWork(run: StoredRun): boolean {
  return showsCases(run) || run.manifest.config.isolated !== false;
}

/** Lines that say why an attempt did not pass. */
export function evidenceOf(run: StoredRun, result: AttemptResult, logLines = LOG_LINES): string[] {
  const { task, attempt, verdict, violations, error } = result;
  if (verdict === 'error') return (error ?? '').split('\n');
  if (verdict === 'violation') return violations.map(explainViolation);
  if (verdict === 'build-error') {
    const log = showsWork(run) ? readAttemptFile(run, result, BUILD_LOG_FILE) : undefined;
    const lines = log?.toString().trimEnd().split('\n') ?? [];
    if (lines.length <= logLines) return lines;
    return [...lines.slice(0, logLines), `(${counted(lines.length - logLines, 'more line')} in ${BUILD_LOG_FILE})`];
  }
  const [first] = showsCases(run) ? readFailures(run.folder, task, attempt) : [];
  return first ? [`case      line ${first.line} of cases.jsonl`, ...explainRecord(first)] : [];
}
