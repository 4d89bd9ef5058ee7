import { join } from 'node:path';
import type { Cache } from '../images/host/cache.ts';
import { sha256 } from '../specs/digest.ts';
import { LastingError } from '../specs/errors.ts';
import { packBlob, unpackBlob } from '../specs/files/blob.ts';
import { packageVersion } from '../specs/package.ts';
import { hardenedApart, splitCases } from '../specs/suite/cases.ts';
import type { Lock } from '../specs/suite/lock.ts';
import type { Case, DriverTask } from '../specs/suite/task.ts';
import { counted } from '../specs/visible.ts';
import { imageFingerprint } from './fingerprint.ts';
import type { Oracle } from './oracle.ts';
import { oracleRecipe } from './sources/registry.ts';
import { type Recording, recordingOf, vet } from './vet.ts';

export interface RecordedCase extends Case {
  stdout: Buffer;
}

export interface DroppedCase extends Case {
  dropped: string;
}

/** A task's cases with the oracle's outputs. These bytes stay on the host. */
export interface Expected {
  visible: RecordedCase[];
  hidden: RecordedCase[];
  dropped: DroppedCase[];
}

/** The header holds, for each case, why it was dropped or `null`. */
function pack(recordings: Recording[]): Buffer {
  return packBlob(
    recordings.map((entry) => ('dropped' in entry ? entry.dropped : null)),
    recordings.map((entry) => ('stdout' in entry ? entry.stdout : Buffer.alloc(0))),
  );
}

function unpack(blob: Buffer): Recording[] {
  const { header, parts } = unpackBlob<(string | null)[]>(blob);
  return parts.map((stdout, index) => (header[index] ? { dropped: header[index] } : { stdout }));
}

/** The packages whose versions are no longer those of a lock, each as a phrase. */
export function packageDrift(locked: Lock['resolved'] = {}, current: Lock['resolved'] = {}): string[] {
  return Object.entries(locked)
    .filter(([name, version]) => current[name] !== version)
    .map(([name, version]) => `${name} ${version} is now ${current[name] ?? 'absent'}`);
}

async function driftError(oracle: Oracle, first: Case, recording: Recording, count: number): Promise<LastingError> {
  const { task } = oracle;
  const changes = packageDrift(task.lock?.resolved, await oracle.resolved());
  const sentences = [
    `the oracle no longer matches lock.json on case ${first.id} (${join(task.folder, 'cases.jsonl')}:${first.line})` +
      (count > 1 ? ` and ${counted(count - 1, 'other')}` : ''),
    ...('dropped' in recording ? [`Now ${recording.dropped}`] : []),
    ...(changes.length > 0 ? [`Packages have drifted: ${changes.join(', ')}`] : []),
    'If the change is meant, run `portjudge lock` on the task',
  ];
  return new LastingError(`${sentences.join('. ')}.`);
}

/** A case that the lock vouches for runs once and must match. Any other goes through the determinism filter. */
async function record(oracle: Oracle, cases: Case[]): Promise<Recording[]> {
  const { lock } = oracle.task;
  const locked = cases.filter(({ id }) => lock?.outputs[id] !== undefined);
  const replayed = await oracle.run(locked, (execution, entry) => ({ entry, recording: recordingOf(execution) }));
  const drifted = replayed.filter(
    ({ entry, recording }) =>
      !('stdout' in recording && sha256(recording.stdout).startsWith(lock?.outputs[entry.id] ?? '')),
  );
  if (drifted[0]) throw await driftError(oracle, drifted[0].entry, drifted[0].recording, drifted.length);

  const unknown = cases.filter(({ id }) => (lock?.outputs[id] ?? lock?.dropped[id]) === undefined);
  const vetted = await vet(oracle, unknown);
  const recordings = new Map([
    ...replayed.map(({ entry, recording }) => [entry.id, recording] as const),
    ...unknown.map(({ id }, index) => [id, vetted[index]] as const),
  ]);
  return cases.map(({ id }) => recordings.get(id) ?? { dropped: lock?.dropped[id] ?? '' });
}

function usableOf(cases: Case[], recordings: Recording[]): RecordedCase[] {
  return cases
    .map((entry, index) => ({ ...entry, ...(recordings[index] as Recording) }))
    .filter((entry) => 'stdout' in entry);
}

function sortOut(task: DriverTask, recordings: Recording[]): Expected {
  const recorded = task.cases.map((entry, index) => ({ ...entry, ...(recordings[index] as Recording) }));
  const dropped = recorded.filter((entry) => 'dropped' in entry);
  const { visible, hidden } = splitCases(usableOf(task.cases, recordings));
  const hadHidden = splitCases(task.cases).hidden.length > 0;
  if (dropped[0] && hidden.length === 0 && (hadHidden || visible.length === 0)) {
    const example = `${join(task.folder, 'cases.jsonl')}:${dropped[0].line}: ${dropped[0].dropped}`;
    throw new LastingError(`no hidden case is left: ${dropped.length} of ${recorded.length} were dropped. ${example}`);
  }
  return { visible, hidden, dropped };
}

/** All but the image on which a task's outputs depend. */
function basisOf(task: DriverTask): object {
  return {
    // Entries without this key may hold a case that was dropped only because the machine was busy.
    format: 2,
    version: packageVersion(),
    library: task.library.digest,
    driver: task.driver,
    executable: task.executable,
    alterations: task.alterations,
    limits: task.limits,
    cases: task.cases.map(({ id }) => [id, task.lock?.outputs[id], task.lock?.dropped[id]].join()),
  };
}

/** The key holds the image's recipe and not its contents, so that examples in the cache can be found without an engine. */
function examplesKey(task: DriverTask): unknown {
  return [basisOf(task), oracleRecipe(task), task.cases.map(({ markedVisible }) => markedVisible)];
}

function keepExamples({ sandboxes, task }: Oracle, visible: RecordedCase[]): Promise<void> {
  const blob = packBlob(
    visible.map(({ id }) => id),
    visible.map(({ stdout }) => stdout),
  );
  return sandboxes.cache.keep('examples', examplesKey(task), blob);
}

/** From the cache, unless the image's contents, library, driver, limits, cases or lock have changed. */
export async function expectedOutputs(oracle: Oracle): Promise<Expected> {
  const { sandboxes, task } = oracle;
  const image = await imageFingerprint(sandboxes, oracleRecipe(task));
  const byCase = new Map<Case, Recording | undefined>();
  let isNew = false;
  for (const cases of hardenedApart(task.cases).filter(({ length }) => length > 0)) {
    const bytes = await sandboxes.cache.obtain('outputs', { ...basisOf({ ...task, cases }), image }, async () => {
      isNew = true;
      return pack(await record(oracle, cases));
    });
    for (const [index, recording] of unpack(bytes).entries()) byCase.set(cases[index] as Case, recording);
  }
  const recordings = task.cases.map((entry) => byCase.get(entry) as Recording);
  if (isNew) await keepExamples(oracle, splitCases(usableOf(task.cases, recordings)).visible);
  return sortOut(task, recordings);
}

/** The visible cases as they were last recorded, if they were. */
export async function cachedExamples(cache: Cache, task: DriverTask): Promise<RecordedCase[] | undefined> {
  const blob = await cache.find('examples', examplesKey(task));
  if (blob === undefined) return undefined;
  const { header: ids, parts } = unpackBlob<string[]>(blob);
  const examples = parts.map((stdout, index) => ({
    ...(task.cases.find(({ id }) => id === ids[index]) as Case),
    stdout,
  }));
  return examples.length > 0 ? examples : undefined;
}

/** Records the visible cases alone. Where one is dropped, the next takes its place. */
export async function recordExamples(oracle: Oracle): Promise<RecordedCase[]> {
  const { task } = oracle;
  const recordings = new Map<Case, Recording>();
  for (;;) {
    const { visible } = splitCases(task.cases.filter((entry) => !('dropped' in (recordings.get(entry) ?? {}))));
    const unknown = visible.filter((entry) => !recordings.has(entry));
    if (unknown.length === 0) {
      const recorded = (cases: Case[]): Recording[] => cases.map((entry) => recordings.get(entry) as Recording);
      // With no case left, this throws the error that a run would.
      const examples =
        visible.length > 0 ? usableOf(visible, recorded(visible)) : sortOut(task, recorded(task.cases)).visible;
      await keepExamples(oracle, examples);
      return examples;
    }
    for (const [index, recording] of (await record(oracle, unknown)).entries())
      recordings.set(unknown[index] as Case, recording);
  }
}
