import { existsSync, readdirSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { tryLock } from '../../images/host/lock.ts';
import { ownerState } from '../../images/host/owner.ts';
import { digestOf } from '../../specs/digest.ts';
import { HaltError, InputError } from '../../specs/errors.ts';
import { isFolder, writeAtomically, writeFolderAtomically } from '../../specs/files/folder.ts';
import { formatJson } from '../../specs/files/json.ts';
import type { Manifest, Results, RunIdentity } from '../../specs/results/run.ts';
import type { Job } from './job.ts';
import {
  attemptFolder,
  ATTEMPTS_FOLDER,
  isRunFolder,
  JOURNALS_FOLDER,
  MANIFEST_FILE,
  readManifest,
  RESULTS_FILE,
  sealedRecord,
  UNFINISHED_FOLDER,
} from './folder.ts';
import { type Outcome, RECORD_FILE } from './outcome.ts';
import type { Plan } from './plan.ts';

const ELSEWHERE_NOTE = ' It is on another machine, so if it was killed, its lock lapses after two minutes.';

export const LOCK_FILE = '.lock';

/** Settings that differ between two runs, each as "name: old -> new". */
export function identityChanges(before: RunIdentity, after: RunIdentity): string[] {
  const names = [...new Set([...Object.keys(before), ...Object.keys(after)])].filter((name) => name !== 'suites');
  const show = (value: unknown): string => JSON.stringify(value) ?? 'none';
  return names
    .filter((name) => digestOf(before[name] ?? null) !== digestOf(after[name] ?? null))
    .map((name) => `${name}: ${show(before[name])} -> ${show(after[name])}`);
}

function refuseForeignFolder(folder: string): void {
  if (!existsSync(folder) || isRunFolder(folder)) return;
  if (isFolder(folder) && readdirSync(folder).every((name) => name.startsWith('.'))) return;
  throw new InputError([{ file: folder, message: 'expected a run folder, an empty one or a new one for --out' }]);
}

/** Gives the manifest of the run that a plan resumes, if any. It refuses a folder that holds another run. */
export function requireSameRun({ out, config, isFresh, setup }: Plan): Manifest | undefined {
  // It is read even for a fresh run, because a manifest.json that is not ours must not lead us to empty the folder.
  const earlier = isRunFolder(out) ? readManifest(out) : undefined;
  if (earlier === undefined || isFresh) return undefined;
  const changesWith = (settings: object): string[] => identityChanges(earlier.config, { ...config, ...settings });
  if ([{}, ...(setup.agent.formerSettings ?? [])].some((settings) => changesWith(settings).length === 0))
    return earlier;
  const message = `holds a run with another configuration (${changesWith({}).join('; ')}). Give another --out, or --fresh to replace it`;
  throw new InputError([{ file: out, message }]);
}

/** The one process that may write to a run folder. */
export class RunWriter {
  readonly folder: string;
  /** The manifest of the run that is being resumed. */
  readonly earlier?: Manifest;
  readonly close: () => void;

  /** Changes nothing yet, but refuses a folder that is busy or holds another run. */
  constructor(plan: Plan) {
    const folder = plan.out;
    refuseForeignFolder(folder);
    const lock = tryLock(join(folder, LOCK_FILE));
    if ('heldBy' in lock) {
      const cause = `Another portjudge (process ${parseInt(lock.heldBy)}) is already writing to ${folder}.`;
      const lapse = ownerState(lock.heldBy) === 'elsewhere' ? ELSEWHERE_NOTE : '';
      throw new HaltError(cause, `Wait until it ends, or give another --out.${lapse}`);
    }
    this.folder = folder;
    this.close = lock.release;
    try {
      this.earlier = requireSameRun(plan);
    } catch (error) {
      lock.release();
      throw error;
    }
  }

  /** Removes what an earlier run left. */
  async clear(): Promise<void> {
    for (const name of [RESULTS_FILE, ATTEMPTS_FOLDER, JOURNALS_FOLDER, UNFINISHED_FOLDER]) {
      await rm(join(this.folder, name), { recursive: true, force: true });
    }
  }

  saveManifest(manifest: Manifest): Promise<void> {
    return writeAtomically(join(this.folder, MANIFEST_FILE), formatJson(manifest));
  }

  saveResults(results: Results): Promise<void> {
    return writeAtomically(join(this.folder, RESULTS_FILE), formatJson(results));
  }

  async saveAttempt({ task, attempt }: Job, { files, record }: Outcome): Promise<void> {
    const sealed = new Map(files).set(RECORD_FILE, Buffer.from(sealedRecord(record)));
    const folder = attemptFolder(this.folder, task.id, attempt);
    const unfinished = attemptFolder(this.folder, task.id, attempt, UNFINISHED_FOLDER);
    // A folder is absent for a moment while it is replaced, and this one may hold the only copy of an agent's work.
    if (existsSync(folder) && !existsSync(unfinished)) {
      await mkdir(dirname(unfinished), { recursive: true });
      await rename(folder, unfinished);
    }
    await writeFolderAtomically(folder, sealed);
    await rm(unfinished, { recursive: true, force: true });
  }

  /** Takes away a verdict that is stale, so that no reader counts it while it is being done again. The work stays. */
  retract({ task, attempt }: Job): Promise<void> {
    return rm(join(attemptFolder(this.folder, task.id, attempt), RECORD_FILE), { force: true });
  }
}
