import type { Tier } from '../../../specs/suite/task.ts';

interface Entry {
  category: string;
  /** Upstream does not publish its versions, so these are ours. */
  pip: string[];
  /** The numbers from 1 to 20 that are not among the paper's tasks. */
  without: number[];
}

const FORMATS = 'Serialization & Data Formats';
const CRYPTOGRAPHY = 'Cryptography & Encoding';
const STRUCTURES = 'Data Structures & Utilities';
const MATH = 'Math & Science';
const TOOLS = 'Specialized Tools';

const ROWS: [name: string, category: string, pip: string[], without: number[]][] = [
  ['base58', CRYPTOGRAPHY, ['base58==2.1.1'], []],
  ['bech32', CRYPTOGRAPHY, ['bech32==1.2.0'], [18, 19, 20]],
  ['bencoder', FORMATS, ['bencoder==0.2.0'], [20]],
  ['bidict', STRUCTURES, ['bidict==0.24.1'], []],
  ['boltons', STRUCTURES, ['boltons==26.2.0'], [8, 16, 18, 20]],
  ['canonicaljson', FORMATS, ['canonicaljson==2.0.0'], []],
  ['construct', STRUCTURES, ['construct==2.10.70'], [9, 11, 13]],
  ['deepdiff', STRUCTURES, ['deepdiff==9.3.0'], [5, 7, 8, 9, 13, 14, 17, 19, 20]],
  ['fractions', MATH, [], [10, 18]],
  ['furl', STRUCTURES, ['furl==2.1.4'], [14, 15, 16, 17, 18, 19, 20]],
  ['idna', TOOLS, ['idna==3.22'], []],
  ['jose', CRYPTOGRAPHY, ['python-jose==3.5.0'], [5, 14, 18, 20]],
  ['jsonschema', FORMATS, ['jsonschema==4.26.0'], [17]],
  ['markdown', FORMATS, ['markdown==3.11.4'], []],
  ['moneyed', TOOLS, ['py-moneyed==3.0'], [4]],
  ['mpmath', MATH, ['mpmath==1.4.1'], [20]],
  ['networkx', MATH, ['networkx==3.6.1'], [8, 9, 12, 18, 19]],
  ['pbkdf2', CRYPTOGRAPHY, ['pbkdf2==1.3'], [3, 5, 9, 12, 17, 18, 19, 20]],
  ['pyaes', CRYPTOGRAPHY, ['pyaes==1.6.1'], [1, 3, 20]],
  ['rsa', CRYPTOGRAPHY, ['rsa==4.9.1'], [1, 3, 4, 6, 9, 12, 13, 14, 20]],
  ['schedule', TOOLS, ['schedule==1.2.2'], [8, 15, 17]],
  ['sqlparse', FORMATS, ['sqlparse==0.6.1'], [1, 5, 6, 8, 11, 12, 13, 14, 15, 17, 18, 19, 20]],
  ['whoosh', TOOLS, ['whoosh==2.7.4'], [12, 13]],
  ['yaml', FORMATS, ['pyyaml==6.0.5'], [3]],
];

export const PY2JS_LIBRARIES: ReadonlyMap<string, Entry> = new Map(
  ROWS.map(([name, category, pip, without]) => [name, { category, pip, without }]),
);

const C2RUST_LIBRARIES = [
  ...['Clipper', 'color', 'earcut.hpp', 'hopscotch-map', 'idna-cpp'],
  ...['immer', 'indicators', 'inflection-cpp', 'sortedcontainers-cpp', 'url-parser'],
];

function tasksOf(library: string, without: number[] = []): string[] {
  const numbers = Array.from({ length: 20 }, (_, index) => index + 1);
  return numbers.filter((number) => !without.includes(number)).map((number) => `${library}/test${number}`);
}

/** The paper's tasks, as `<library>/testN`. */
export const PY2JS_TASKS = new Set([...PY2JS_LIBRARIES].flatMap(([name, { without }]) => tasksOf(name, without)));
export const C2RUST_TASKS = new Set(C2RUST_LIBRARIES.flatMap((name) => tasksOf(name)));

export function tierOf(taskName: string): Tier {
  const number = Number(taskName.replace('test', ''));
  return number < 7 ? 'easy' : number < 14 ? 'medium' : 'hard';
}
