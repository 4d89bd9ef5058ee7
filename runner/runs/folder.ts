import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../specs/digest.ts';
import { InputError } from '../../specs/errors.ts';
import { readBytes } from '../../specs/files/bytes.ts';
import { formatJson, readJson } from '../../specs/files/json.ts';
import { orThrow } from '../../specs/files/text.ts';
import { jsonIn } from '../../specs/json-values.ts';
import type { AttemptResult, FailureRecord } from '../../specs/results/attempt.ts';
import type { AttemptRecord, Manifest } from '../../specs/results/run.ts';
import { FAILURES_FILE, RECORD_FILE } from './outcome.ts';

export const MANIFEST_FILE = 'manifest.json';
export const RESULTS_FILE = 'results.json';
export const ATTEMPTS_FOLDER = 'attempts';

export const JOURNALS_FOLDER = 'journals';

/** Holds an attempt's folder while that is being replaced. Version 0.1.0 also kept unfinished work there. */
export const UNFINISHED_FOLDER = 'unfinished';

export function attemptFolder(run: string, task: string, attempt: number, area = ATTEMPTS_FOLDER): string {
  return join(run, area, task, String(attempt));
}

export function journalPath(run: string, task: string, attempt: number): string {
  return join(run, JOURNALS_FOLDER, task, `${attempt}.jsonl`);
}

export function isRunFolder(run: string): boolean {
  return existsSync(join(run, MANIFEST_FILE));
}

export function readManifest(run: string): Manifest {
  if (!isRunFolder(run))
    throw new InputError([{ file: run, message: `expected a run folder, with a ${MANIFEST_FILE}` }]);
  return orThrow((faults) => readJson<Manifest>(join(run, MANIFEST_FILE), 'manifest', faults));
}

export type AttemptPlace = Pick<AttemptResult, 'task' | 'attempt'>;

export function plannedAttempts({ tasks }: Manifest): AttemptPlace[] {
  return tasks.flatMap(({ id, attempts }) =>
    Array.from({ length: attempts }, (_, at) => ({ task: id, attempt: at + 1 })),
  );
}

function readIfSound<T>(file: string): T | undefined {
  return existsSync(file) ? (jsonIn(readBytes(file).toString()) as T | undefined) : undefined;
}

function checksumOf(record: object): string {
  return sha256(JSON.stringify(record));
}

/** The text of a record's file. Its checksum shows up damage that leaves it valid JSON. */
export function sealedRecord(record: AttemptRecord): string {
  return formatJson({ ...record, checksum: checksumOf(record) });
}

/** An attempt whose record is missing or damaged is unfinished. A record from an export has no checksum. */
export function readRecord(run: string, task: string, attempt: number): AttemptRecord | undefined {
  const file = join(attemptFolder(run, task, attempt), RECORD_FILE);
  const { checksum, ...record } = readIfSound<AttemptRecord & { checksum?: string }>(file) ?? {};
  if (!('result' in record) || (checksum !== undefined && checksum !== checksumOf(record))) return undefined;
  const isInPlace = record.result?.task === task && record.result.attempt === attempt;
  return record.format === 1 && record.basis && isInPlace ? record : undefined;
}

/** The record of each planned attempt that has one. */
export function readRecords(run: string, manifest: Manifest): AttemptRecord[] {
  return plannedAttempts(manifest).flatMap(({ task, attempt }) => readRecord(run, task, attempt) ?? []);
}

export function readFailures(run: string, task: string, attempt: number): FailureRecord[] {
  return readIfSound<FailureRecord[]>(join(attemptFolder(run, task, attempt), FAILURES_FILE)) ?? [];
}
