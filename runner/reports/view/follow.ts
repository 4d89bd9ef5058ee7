import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../../specs/digest.ts';
import { messageOf } from '../../../specs/errors.ts';
import { attemptFolder, MANIFEST_FILE, plannedAttempts, readManifest, RESULTS_FILE } from '../../runs/folder.ts';
import { RECORD_FILE } from '../../runs/outcome.ts';
import { reportOf } from '../figures/figures.ts';
import type { Overview } from '../page/data.ts';
import { overviewOf, pageJson } from '../page/overview.ts';
import { redactRun } from '../publish/redact.ts';
import { findRuns, type FoundRun } from '../stored/find.ts';
import { loadRun, type StoredRun } from '../stored/load.ts';
import { type JournalMemo, readUnfinished } from '../stored/unfinished.ts';

/** After a look at the folders, the next waits this many times as long, so that a viewer never starves the run. */
const REST_FACTOR = 4;

export interface Snapshot {
  runs: StoredRun[];
  /** The overview, as the page gets it. */
  json: string;
  tag: string;
}

/** It changes whenever a file that `loadRun` reads does. */
function stampOf(folder: string): string {
  const records = plannedAttempts(readManifest(folder)).map(({ task, attempt }) =>
    join(attemptFolder(folder, task, attempt), RECORD_FILE),
  );
  const files = [join(folder, MANIFEST_FILE), join(folder, RESULTS_FILE), ...records];
  return files.map((file) => lstatSync(file, { throwIfNoEntry: false })?.ctimeMs).join();
}

/** Follows runs and folders of runs as they are written. It looks only when asked, and reads only what has changed. */
export class Follower {
  readonly #paths: string[];
  readonly #options: { redact?: boolean; seed?: string };
  readonly #loaded = new Map<string, { stamp: string; run: StoredRun }>();
  readonly #journals: JournalMemo = new Map();
  #last: Snapshot & { overview: Overview; state: string };
  #restsUntil = 0;

  /** Throws an `InputError` if a path holds no run. */
  constructor(paths: string[], options: { redact?: boolean; seed?: string }) {
    [this.#paths, this.#options] = [paths, options];
    this.#last = this.#snapshotOf(this.#readRuns());
  }

  /** If the folders can no longer be read, the last good state is shown with a warning. */
  look(): Snapshot {
    const started = performance.now();
    if (started < this.#restsUntil) return this.#last;
    try {
      const runs = this.#readRuns();
      if (this.#stateOf(runs) !== this.#last.state) this.#last = this.#snapshotOf(runs);
    } catch (error) {
      const { overview } = this.#last;
      const json = pageJson({ ...overview, warnings: [`Not up to date: ${messageOf(error)}`, ...overview.warnings] });
      this.#last = { ...this.#last, json, tag: sha256(json), state: '' };
    }
    this.#restsUntil = performance.now() + REST_FACTOR * (performance.now() - started);
    return this.#last;
  }

  #readRuns(): StoredRun[] {
    return findRuns(this.#paths).map((found) => this.#readRun(found));
  }

  #readRun(found: FoundRun): StoredRun {
    let known = this.#loaded.get(found.folder);
    // The stamp is taken first, so that a file written during the load is noticed at the next look.
    const stamp = stampOf(found.folder);
    if (known?.stamp !== stamp) {
      const run = loadRun(found, this.#journals);
      this.#loaded.set(found.folder, (known = { stamp, run: this.#options.redact ? redactRun(run) : run }));
    }
    const { manifest, results } = known.run;
    return {
      ...known.run,
      ...found,
      unfinished: readUnfinished(found.folder, manifest, results.attempts, this.#journals),
    };
  }

  #stateOf(runs: StoredRun[]): string {
    return JSON.stringify(
      runs.map(({ name, folder, unfinished }) => [name, this.#loaded.get(folder)?.stamp, unfinished]),
    );
  }

  #snapshotOf(runs: StoredRun[]): Snapshot & { overview: Overview; state: string } {
    const overview = overviewOf(reportOf(runs, this.#options.seed ?? '0'), runs);
    const json = pageJson(overview);
    return { runs, overview, json, tag: sha256(json), state: this.#stateOf(runs) };
  }
}
