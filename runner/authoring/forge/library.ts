import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { libraryDocs } from '../../../oracle/docs/docs.ts';
import type { Documentation, Subject, Surveyed } from '../../../oracle/survey/survey.ts';
import { byText, digestOf } from '../../../specs/digest.ts';
import { InputError } from '../../../specs/errors.ts';
import { filesOf, subfolders, under } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { replaceOurFolder, requireOurs } from '../../../specs/files/output.ts';
import { orThrow } from '../../../specs/files/text.ts';
import { libraryDigest } from '../../../specs/suite/read.ts';
import type { Library, LibraryFile } from '../../../specs/suite/task.ts';
import { counted } from '../../../specs/visible.ts';
import type { ProgressEvent } from '../../runs/events.ts';
import { choose } from './choose.ts';
import type { TaskJob, ForgeSettings } from './job.ts';
import { FORGED_FILES, type ForgeRecord } from './record.ts';
import { keptOf, type LibraryReport, type Outcome } from './report.ts';
import { writeSuiteFile } from './suite.ts';
import { forgeTask, forgeWholeTask } from './task.ts';
import { WHOLE_TASK } from './whole.ts';

export interface LibraryWork extends ForgeSettings {
  forgeRecord: ForgeRecord;
  jobs: number;
  fresh?: boolean;
  undocumented?: boolean;
  whole?: boolean;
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

/** A task that may be made. */
interface Candidate {
  id: string;
  name: string;
  make(draft: TaskJob): Promise<Outcome>;
}

function candidatesOf({ whole, gateway, undocumented }: LibraryWork, library: string, subjects: Subject[]) {
  if (whole) {
    const make: Candidate['make'] = (draft) => forgeWholeTask({ ...draft, subjects });
    return { chosen: [{ id: library, name: WHOLE_TASK, make }], skipped: [] };
  }
  const { chosen, skipped, entryPoints } = choose(subjects, { hasModel: gateway !== undefined, undocumented, library });
  const names = taskNames(subjects.filter(({ obstacle }) => obstacle === undefined));
  const candidateOf = (subject: Subject): Candidate => ({
    id: subject.id,
    name: names.get(subject.id) ?? subject.name,
    make: (draft) => forgeTask({ ...draft, subject, neighbours: subjects, isEntryPoint: entryPoints.has(subject) }),
  });
  return { chosen: chosen.map(candidateOf), skipped };
}

/** The library with the documentation that its folder names. A folder from an earlier version names none. */
function documented(library: Library, { src }: Surveyed, { files }: Documentation): Library {
  const { docs } = orThrow((faults) => readJson<LibraryFile>(join(library.folder, 'library.json'), 'library', faults));
  return { ...library, docs, digest: libraryDigest(library, new Map([...src, ...((docs?.src && files) ?? [])])) };
}

/** Tries the library's most promising functions until `limit` tasks are kept. */
export async function forgeLibrary(
  work: LibraryWork,
  start: LibraryReport,
  surveyed: Surveyed,
  limit: number,
): Promise<{ report: LibraryReport; reused: number }> {
  const { suite, forgeRecord, gateway, whole, onEvent } = work;
  const { file, src, subjects, problems } = surveyed;
  // The brief of a function task has no reference pages.
  const docs: Documentation = suite.kind === 'function' ? { named: {} } : surveyed.docs[whole ? 'whole' : 'short'];
  const library = {
    ...file,
    name: start.name,
    folder: join(suite.folder, start.name),
    digest: libraryDigest(file, src),
  };
  const digest = digestOf([
    library.digest,
    work.seed,
    work.minCoverage,
    gateway?.identity.model,
    ...(whole ? [WHOLE_TASK] : []),
  ]);
  const settled = new Map(settledBefore(work, library.name, library.folder, digest).map((each) => [each.id, each]));
  const { chosen, skipped } = candidatesOf(work, library.name, subjects);
  const waiting = (): Candidate[] => chosen.filter(({ id }) => !settled.has(id));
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
    const text = formatJson({ ...file, docs: Object.keys(docs.named).length > 0 ? docs.named : undefined });
    const files = new Map([
      ...filesOf({ 'library.json': text }),
      ...under('src', new Map([...src, ...(docs.files ?? [])])),
    ]);
    await replaceOurFolder(library.folder, files, FORGED_FILES);
  }
  await forgeRecord.save(report());
  await writeSuiteFile(suite);
  const written = documented(library, surveyed, docs);
  const pages = await libraryDocs(work.sandboxes, written);
  // Each wave tries only as many functions as are still wanted, so the same tasks are kept whichever finishes first.
  const nextWave = (): Candidate[] => waiting().slice(0, Math.max(0, limit - keptOf(report()).length));
  for (let wave = nextWave(); wave.length > 0; wave = nextWave()) {
    onEvent({ type: 'steps-planned', count: wave.length });
    await pLimit(work.jobs).map(wave, async (candidate) => {
      const { id, name } = candidate;
      work.sandboxes.signal.throwIfAborted();
      onEvent({ type: 'step-started', name: `${library.name}/${name}` });
      const outcome = await candidate.make({ ...work, library: written, pages, name });
      settled.set(id, outcome);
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
