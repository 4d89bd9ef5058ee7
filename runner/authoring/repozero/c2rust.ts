import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { plainPaths } from '../../../specs/files/folder.ts';
import { C2RUST_TASKS } from './catalog.ts';
import type { Driver, LibrarySource, Pair } from './pair.ts';

const HEADER = /\.(h|hh|hpp|hxx|h\+\+|inl|ipp|tcc|tpp|inc|def)$/;
const UNIT = /\.(c|cc|cpp|cxx)$/;
const NOT_LIBRARY = /(^|\/)(tests?|examples?|samples?|demos?|bench\w*|docs?|fuzz\w*|extra|tools|build)\//i;
const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]/gm;

function includesOf(codes: Buffer[]): string[] {
  return [...new Set(codes.flatMap((code) => [...code.toString().matchAll(INCLUDE)].map(([, name = '']) => name)))];
}

/** Every unit in `src/` is compiled in, which would define twice what a driver has included. */
function onlyWhenIncluded(code: Buffer): Buffer {
  return Buffer.concat([Buffer.from('#if __INCLUDE_LEVEL__\n#line 1\n'), code, Buffer.from('\n#endif\n')]);
}

/** The library's headers, and its units but for tests and programs. Drivers include them as from their own folder. */
function librarySource(folder: string, drivers: Driver[]): LibrarySource {
  const paths = plainPaths(folder, (path) => !posix.basename(path).startsWith('.')).sort();
  const read = (path: string): Buffer => readFileSync(join(folder, path));
  const src = new Map(paths.filter((path) => HEADER.test(path)).map((path) => [path, read(path)]));
  const byDrivers = includesOf(drivers.map(({ code }) => code));
  const included = new Set([...byDrivers, ...includesOf([...src.values()])].map((name) => posix.basename(name)));
  for (const path of paths.filter((name) => UNIT.test(name))) {
    const code = read(path);
    if (included.has(posix.basename(path))) src.set(path, onlyWhenIncluded(code));
    else if (!NOT_LIBRARY.test(path) && !/\bmain\s*\(/.test(code.toString())) src.set(path, code);
  }
  const roots = byDrivers.flatMap((name) => {
    const matches = [...src.keys()].filter((path) => `/${path}`.endsWith(`/${name}`));
    const [nearest] = matches.sort((a, b) => a.length - b.length);
    return nearest === undefined ? [] : [nearest.slice(0, -name.length)];
  });
  const homes = drivers.map(({ path }) => posix.dirname(path));
  // `../x.hpp` resolves only through a folder that exists.
  for (const home of homes) src.set(posix.join(home, 'drivers.txt'), Buffer.from('The drivers were here.\n'));
  const flags = [
    ...homes.map((home) => `-I${posix.join('src', home)}`),
    // Searched last, so that <time.h> stays the system's even if a folder deep in the library has one.
    ...roots.map((root) => `-idirafter${posix.join('src', root)}`),
  ];
  return { file: { flags: ['-std=c++17', ...new Set(flags)] }, src };
}

export const c2rust: Pair = {
  suite: 'repozero-c2rust',
  source: 'cpp',
  target: 'rust',
  dataset: 'C2Rust/CppLarge',
  extension: '.cpp',
  driverKey: 'file_name',
  official: C2RUST_TASKS,
  caseFiles: () => [
    'evaluate/testcases/c2rust/cleaned_test_cases.jsonl',
    'C2Rust/CppLarge/test_cases_clean/cleaned_test_cases.jsonl',
  ],
  librariesWithCases: () => [],
  argsOf: (values) => values.map(([, value]) => value),
  meaningOf: (values) => JSON.stringify(values.map(([, value]) => value)),
  categoryOf: () => undefined,
  librarySource,
};
