import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { Subject, Surveyed } from '../../../oracle/survey/survey.ts';
import { byText, digestOf } from '../../../specs/digest.ts';
import { InputError } from '../../../specs/errors.ts';
import { filesOf, subfolders, under } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { replaceOurFolder, requireOurs } from '../../../specs/files/output.ts';
import { libraryDigest } from '../../../specs/suite/read.ts';
import { counted } from '../../../specs/visible.ts';
import type { ProgressEvent } from '../../runs/events.ts';
import { choose } from './choose.ts';
import type { ForgeSettings } from './job.ts';
import { FORGED_FILES, type ForgeRecord } from './record.ts';
import { keptOf, type LibraryReport, type Outcome } from './report.ts';
import { writeSuiteFile } from './suite.ts';
import { forgeTask } from './task.ts';

export interface LibraryWork extends ForgeSettings {
  forgeRecord: ForgeRecord;
  jobs: number;
  fresh?: boolean;
  undocumented?: boolean;
  onEvent: (event: ProgressEvent) => void;
}

/** Gives each function a folder name. The names stay distinct where the file system ignores case. */
export function taskNames(subjects: Pick<Subject, 'id' | 'name'>[]): Map<string, string> {
  const taken = new Set(['src']);
  return new Map(
    subjects.map(({ id, name }) => {
      const base = name.replace(/[^\w]+/g, '-').replace(/^[-_]+|-$/g, '') || 'function';
      let free = base;
      for (let count = 2; taken.has(free.toLowerCase()); count += 1) free = `${base}-${count}`;
      taken.add(free.toLowerCase());
      return [id, free];
    }),
  );
}

function summaryOf(outcome: Outcome): string {
  if (outcome.status !== 'kept') return `${outcome.status}: ${outcome.reason.split('\n')[0]}`;
  const coverage = outcome.coverage === null ? '' : `, ${Math.floor(100 * outcome.coverage)}% of branches`;
  return `kept, ${counted(outcome.hidden, 'hidden case')}${coverage}`;
}

/** What an earlier command settled. Its tasks may have been edited since, so only `--fresh` replaces them. */
function settledBefore({ forgeRecord, fresh }: LibraryWork, name: string, folder: string, digest: string): Outcome[] {
  const old = forgeRecord.get(name);
  if (fresh) return [];
  if (old?.digest !== digest && existsSync(folder) && subfolders(folder).some((each) => each !== 'src')) {
    const message = 'its tasks were made from another version or with other settings; --fresh replaces them';
    throw new InputError([{ file: folder, message }]);
  }
  return (old?.digest === digest ? old.functions : []).filter((outcome) =>
    outcome.status === 'kept'
      ? existsSync(join(folder, outcome.task.split('/').at(-1) ?? ''))
      : outcome.status === 'dropped',
  );
}

/** Tries the library's most promising functions until `limit` tasks are kept. */
export async function forgeLibrary(
  work: LibraryWork,
  start: LibraryReport,
  { file, src, subjects, problems }: Surveyed,
  limit: number,
): Promise<{ report: LibraryReport; reused: number }> {
  const { suite, forgeRecord, gateway, undocumented, onEvent } = work;
  const library = {
    ...file,
    name: start.name,
    folder: join(suite.folder, start.name),
    digest: libraryDigest(file, src),
  };
  const digest = digestOf([library.digest, work.seed, work.minCoverage, gateway?.identity.model]);
  const settled = new Map(settledBefore(work, library.name, library.folder, digest).map((each) => [each.id, each]));
  const { chosen, skipped } = choose(subjects, { hasModel: gateway !== undefined, undocumented });
  const names = taskNames(subjects.filter(({ obstacle }) => obstacle === undefined));
  const waiting = (): Subject[] => chosen.filter(({ id }) => !settled.has(id));
  const report = (): LibraryReport => {
    const isFull = [...settled.values()].filter(({ status }) => status === 'kept').length >= limit;
    const reason = isFull ? 'not tried: enough tasks were kept' : 'not tried yet: the same command goes on from here';
    const untried = [...waiting().map(({ id }) => ({ id, reason })), ...skipped];
    const left = untried.filter(({ id }) => !settled.has(id)).map((each) => ({ ...each, status: 'skipped' as const }));
    const tried = [...settled.values()].sort((a, b) => byText(a.id, b.id));
    return { ...start, digest, problems, functions: [...tried, ...left] };
  };

  const reused = keptOf(report()).length;
  if (
    work.fresh ||
    !existsSync(join(library.folder, 'library.json')) ||
    forgeRecord.get(library.name)?.digest !== digest
  ) {
    requireOurs(library.folder, FORGED_FILES);
    await forgeRecord.save({ ...start, problems });
    const files = new Map([...filesOf({ 'library.json': formatJson(file) }), ...under('src', src)]);
    await replaceOurFolder(library.folder, files, FORGED_FILES);
  }
  await forgeRecord.save(report());
  await writeSuiteFile(suite);
  // Each wave tries only as many functions as are still wanted, so the same tasks are kept whichever finishes first.
  const nextWave = (): Subject[] => waiting().slice(0, Math.max(0, limit - keptOf(report()).length));
  for (let wave = nextWave(); wave.length > 0; wave = nextWave()) {
    onEvent({ type: 'steps-planned', count: wave.length });
    await pLimit(work.jobs).map(wave, async (subject) => {
      const name = names.get(subject.id) ?? subject.name;
      work.sandboxes.signal.throwIfAborted();
      onEvent({ type: 'step-started', name: `${library.name}/${name}` });
      const outcome = await forgeTask({ ...work, library, subject, neighbours: subjects, name });
      settled.set(subject.id, outcome);
      await forgeRecord.save(report());
      const isGood = outcome.status === 'kept';
      onEvent({ type: 'step-ended', name: `${library.name}/${name}`, summary: summaryOf(outcome), isGood });
    });
  }
  if (subfolders(library.folder).every((name) => name === 'src')) {
    requireOurs(library.folder, FORGED_FILES);
    await rm(library.folder, { recursive: true });
  }
  return { report: report(), reused };
}
