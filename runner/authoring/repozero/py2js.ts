import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { byText } from '../../../specs/digest.ts';
import { isFolder, readFolder, subfolders, under } from '../../../specs/files/folder.ts';
import { orThrow, readSource } from '../../../specs/files/text.ts';
import { PY2JS_LIBRARIES, PY2JS_TASKS } from './catalog.ts';
import type { Driver, LibrarySource, Pair } from './pair.ts';

/** Each case set's folder, and what follows a library's name in its file's. Published runs used `testcases_60`. */
const CASE_SETS = {
  merged: { folder: 'evaluate/testcases/py2js', ending: '_merged.jsonl' },
  testcases_60: { folder: 'evaluate/testcases/testcases_60', ending: '.jsonl' },
};

export type CaseSet = keyof typeof CASE_SETS;

/** Modules beside the drivers come first on their import path, so the package is needed only without them. */
function librarySource(folder: string, drivers: Driver[]): LibrarySource {
  const name = basename(folder);
  const modules = readdirSync(folder).filter((file) => /^(?!test\d+\.py$).+\.py$/.test(file));
  const packages = subfolders(folder).filter((child) => existsSync(join(folder, child, '__init__.py')));
  const src = new Map([
    ...modules.map((file) => [file, orThrow((faults) => readSource(join(folder, file), faults))] as const),
    ...packages.flatMap((child) => [...under(child, readFolder(join(folder, child)))]),
  ]);
  if (modules.includes(`${name}.py`) || packages.includes(name)) return { file: {}, src };
  const imported = drivers.flatMap(({ code }) => [...code.toString().matchAll(/^\s*(?:import|from)\s+(\w+)/gm)]);
  const pip = PY2JS_LIBRARIES.get(name)?.pip ?? (imported.some(([, module]) => module === name) ? [name] : []);
  return { file: pip.length > 0 ? { pip } : {}, src };
}

/** A case set that is named is the only one read, so that a suite never mixes two in silence. */
export function py2js(caseSet?: CaseSet): Pair {
  const first = CASE_SETS[caseSet ?? 'merged'];
  const sets = caseSet ? [first] : Object.values(CASE_SETS);
  return {
    suite: 'repozero-py2js',
    source: 'python',
    target: 'javascript',
    dataset: 'Py2JS/dataset',
    extension: '.py',
    driverKey: 'filename',
    official: PY2JS_TASKS,
    caseFiles: (library) => sets.map(({ folder, ending }) => `${folder}/testcase_${library}${ending}`),
    librariesWithCases: (checkout) =>
      (isFolder(join(checkout, first.folder)) ? readdirSync(join(checkout, first.folder)) : [])
        .filter((name) => name.startsWith('testcase_') && name.endsWith(first.ending))
        .map((name) => name.slice('testcase_'.length, -first.ending.length)),
    argsOf: (values) => values.flatMap(([name, value]) => [`--${name}`, value]),
    meaningOf: (values) => JSON.stringify(values.toSorted(([a], [b]) => byText(a, b))),
    categoryOf: (library) => PY2JS_LIBRARIES.get(library)?.category,
    librarySource,
  };
}
