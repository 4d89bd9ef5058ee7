import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Files, isFolder, readFolder, under } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { orThrow } from '../../../specs/files/text.ts';
import { readBytes } from '../../../specs/files/bytes.ts';
import type { Library, Suite, SuiteFile, DriverTask } from '../../../specs/suite/task.ts';

/** All of a library's folder but its tasks. */
export function libraryFiles({ folder }: Library): Files {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.') && !isFolder(join(folder, name)));
  return new Map([
    ...names.map((name): [string, Buffer] => [name, readBytes(join(folder, name))]),
    ...under('src', readFolder(join(folder, 'src'))),
  ]);
}

/** A task that has passed its vetting, with the files that replace its own. */
export interface MintedTask {
  task: DriverTask;
  files: Files;
}

/** The seed is left out, because the origin is printed beside every score. */
function mintedSuiteFile({ folder, origin }: Suite): Buffer {
  const file = orThrow((faults) => readJson<SuiteFile>(join(folder, 'suite.json'), 'suite', faults));
  return Buffer.from(formatJson({ ...file, origin: origin.startsWith('minted') ? origin : `minted from ${origin}` }));
}

/** A copy of a suite that holds those of the minted tasks that are its own. */
export function mintedSuite(suite: Suite, minted: MintedTask[]): Files {
  const own = minted.filter(({ task }) => task.suite === suite);
  if (own.length === 0) return new Map();
  const libraries = new Set(own.map(({ task }) => task.library));
  return new Map([
    ['suite.json', mintedSuiteFile(suite)],
    ...[...libraries].flatMap((library) => [...under(library.name, libraryFiles(library))]),
    ...own.flatMap(({ task, files }) => [
      ...under(`${task.library.name}/${task.name}`, new Map([...readFolder(task.folder), ...files])),
    ]),
  ]);
}
