import { join } from 'node:path';
import { cForger } from '../../../../oracle/sources/c/forge/forge.ts';
import { importable, pythonForger } from '../../../../oracle/sources/python/forge/forge.ts';
import { forgerOf } from '../../../../runner/authoring/forge/fetch.ts';
import { taskNames } from '../../../../runner/authoring/forge/library.ts';
import { readOrigins } from '../../../../runner/authoring/forge/origins.ts';
import { ForgeRecord } from '../../../../runner/authoring/forge/record.ts';
import { suiteFileFor } from '../../../../runner/authoring/forge/suite.ts';
import { filesOf } from '../../../../specs/files/folder.ts';
import { scratch } from '../../../support/scratch.ts';

const tree = (...paths: string[]) => filesOf(Object.fromEntries(paths.map((path) => [path, 'x'])));

test('flags and lists name each library once, and a listed path starts at the list', () => {
  const home = scratch({
    'my lib/a.py': '',
    list: '\uFEFF# note\r\n\r\n--pip Roman>=5  # newest\r\nsource my lib\r\napt libfoo-dev=1.*\r\n',
  });
  const source = ['git+https://example.com/a/tool.git#v1'];
  expect(readOrigins({ pip: ['Roman>=5'], source, list: [join(home, 'list')] })).toEqual([
    { kind: 'pip', value: 'Roman>=5', name: 'roman' },
    { kind: 'source', value: source[0], name: 'tool' },
    { kind: 'source', value: join(home, 'my lib'), name: 'my-lib' },
    { kind: 'apt', value: 'libfoo-dev=1.*', name: 'libfoo' },
  ]);
});

test('all faults show at once, with their lines', () => {
  const list = join(scratch({ list: 'pip a==1\nnpm b\npip a==2\nsource missing\n' }), 'list');
  expect(() => readOrigins({ pip: ['--index-url=x'], apt: ['a; b'], list: [list] })).toThrow(
    /--pip: expected a pip[^]*--apt: expected a Debian/,
  );
  expect(() => readOrigins({ list: [list] })).toThrow(
    /:2: expected pip, apt or source[^]*:3: .*both be named a\n.*:4: source/,
  );
  expect(() => readOrigins({})).toThrow('Name a library');
});

test.each([
  [
    ['p/setup.py', 'p/docs/a.py', 'p/tests/a.py', 'docs/conf.py'],
    ['p/setup.py', 'p/docs/a.py'],
  ],
  [
    ['a.py', 'setup.py', 'tests/test_a.py', 'README.md', 'LICENSE'],
    ['a.py', 'LICENSE'],
  ],
  [
    ['src/p/__init__.py', 'src/p/words.txt', 'other.py'],
    ['p/__init__.py', 'p/words.txt'],
  ],
  [
    ['__init__.py', 'a.py'],
    ['my_lib/__init__.py', 'my_lib/a.py'],
  ],
])('of %j, %j go on the import path', (paths, expected) => {
  expect([...importable(tree(...paths), 'my-lib').keys()]).toEqual(expected);
});

test('a tree’s language leaves its tests aside', () => {
  expect(forgerOf(tree('a.c', 'tests/a.py', 'tests/b.py')).language).toBe('c');
  expect(forgerOf(tree('a.c', 'b.c', 'p.py', 'setup.py')).language).toBe('python');
  expect(() => forgerOf(tree('README.md'))).toThrow('no .py, .c or .h file');
});

test('a folder with other files, mixed languages and a suite of another kind are refused', () => {
  expect(() => new ForgeRecord(scratch({ 'notes.txt': 'mine' }))).toThrow('expected a new or empty folder');
  const out = scratch({ 'suite.json': { format: 1, name: 'old', source: 'c', target: 'rust' } });
  const python = new Map([['a', pythonForger]]);
  expect(() => suiteFileFor({ out }, new Map([...python, ['b', cForger]]))).toThrow('one source language');
  expect(() => suiteFileFor({ out }, python)).toThrow('it holds port tasks from c to rust');
});

test('task folders differ in more than case, and none is src', () => {
  const names = taskNames(['src', 'Parse', 'parse', 'A.b'].map((name) => ({ id: name, name })));
  expect([...names.values()]).toEqual(['src-2', 'Parse', 'parse-2', 'A-b']);
});
