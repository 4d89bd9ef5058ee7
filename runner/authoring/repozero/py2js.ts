import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { byText } from '../../../specs/digest.ts';
import { isFolder, readFolder, subfolders, under } from '../../../specs/files/folder.ts';
import { orThrow, readSource } from '../../../specs/files/text.ts';
import { PY2JS_LIBRARIES, PY2JS_TASKS } from './catalog.ts';
import type { Driver, LibrarySource, Pair } from './pair.ts';

const CASES = 'evaluate/testcases/py2js';
const OLDER_CASES = 'evaluate/testcases/testcases_60';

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

export const py2js: Pair = {
  suite: 'repozero-py2js',
  source: 'python',
  target: 'javascript',
  dataset: 'Py2JS/dataset',
  extension: '.py',
  driverKey: 'filename',
  official: PY2JS_TASKS,
  caseFiles: (library) => [`${CASES}/testcase_${library}_merged.jsonl`, `${OLDER_CASES}/testcase_${library}.jsonl`],
  librariesWithCases: (checkout) =>
    (isFolder(join(checkout, CASES)) ? readdirSync(join(checkout, CASES)) : []).flatMap(
      (name) => /^testcase_(.+)_merged\.jsonl$/.exec(name)?.[1] ?? [],
    ),
  argsOf: (values) => values.flatMap(([name, value]) => [`--${name}`, value]),
  meaningOf: (values) => JSON.stringify(values.toSorted(([a], [b]) => byText(a, b))),
  categoryOf: (library) => PY2JS_LIBRARIES.get(library)?.category,
  librarySource,
};
