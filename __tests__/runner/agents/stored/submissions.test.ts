import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { submissionsAgent } from '../../../../runner/agents/stored/submissions.ts';
import { readSuites } from '../../../../runner/targets/tasks.ts';
import { scratch } from '../../../support/scratch.ts';
import { demoSuite } from '../../../support/suites.ts';

const [js, otherJs] = readSuites([demoSuite('python', { test1: {}, test2: {} })]);
const [rust] = readSuites([demoSuite('c', { test1: {} })]);
const PKG = 'packages/lib/test1_pkg';

function portIn(folder: string, task = js) {
  const { files, links, entry } = submissionsAgent(folder).stored.port(task, 1);
  return { entry, paths: [...files.keys(), ...links.keys()].sort() };
}

test.each(['.', 'output', 'output/Py2JS', 'output/Py2JS/org/model', 'output/Py2JS/org/model/packages'])(
  'finds a model’s ports from %s',
  (level) => {
    const names = ['test1.mjs', 'lib/a.mjs', 'trajectory.jsonl'];
    const folder = join(
      scratch(Object.fromEntries(names.map((name) => [`output/Py2JS/org/model/${PKG}/${name}`, '']))),
      level,
    );
    expect(portIn(folder)).toEqual({ entry: 'test1.mjs', paths: ['lib/a.mjs', 'test1.mjs'] });
    expect([js, otherJs].map((task) => submissionsAgent(folder).stored.count(task))).toEqual([1, 0]);
  },
);

test('an entry in testfiles/ brings what it names, and nothing through a link', () => {
  const folder = scratch({
    'testfiles/lib/test1.mjs': `import '../../${PKG}/index.mjs'; import './linked/x.mjs'; import '../../keys.mjs';`,
    'testfiles/lib/test2.mjs': '',
    [`${PKG}/index.mjs`]: `export * from "../test2_pkg/shared.mjs";`,
    'packages/lib/test2_pkg/shared.mjs': '',
    'packages/lib/test2_pkg/unused.mjs': '',
    'keys.mjs': '',
  });
  symlinkSync(scratch({ 'x.mjs': '' }), join(folder, 'testfiles/lib/linked'));
  expect(portIn(folder)).toEqual({
    entry: 'testfiles/lib/test1.mjs',
    paths: [`${PKG}/index.mjs`, 'packages/lib/test2_pkg/shared.mjs', 'testfiles/lib/test1.mjs'],
  });
});

test.each([
  [js, { 'a.mjs': '', 'test.mjs': '' }, 'test.mjs'],
  [js, { 'test1.mjs': 'import "./a.mjs"', '../../../testfiles/lib/test1.mjs': 'import "./a.mjs"' }, 'test1.mjs'],
  [rust, { 'test1.rs': 'fn main() {}', 'Cargo.toml': '[package]', 'src/main.rs': '' }, 'test1.rs'],
  [
    rust,
    { 'test1.rs': 'mod a;\nfn main() {}', 'Cargo.toml': '[package]\nname = "p"', 'src/main.rs': '', 'src/a.rs': '' },
    undefined,
  ],
  [
    rust,
    { 'test1.rs': 'mod a;\nfn main() {}', 'src/bin/test1.rs': 'fn main() {}', 'Cargo.toml': '[package]' },
    'src/bin/test1.rs',
  ],
  [rust, { 'test1.rs': 'mod gone;' }, 'test1.rs'],
  [rust, { 'test1.rs': '', 'Cargo.toml': '[[bin]]\nname = "test1"\npath = "./src/x.rs"', 'src/x.rs': '' }, 'src/x.rs'],
  [rust, { 'test1.rs': `\x7fELF built over its source`, 'Cargo.toml': '[package]', 'src/main.rs': '' }, undefined],
])('picks the entry that upstream would run (%#)', (task, files, entry) => {
  const folder = scratch(Object.fromEntries(Object.entries(files).map(([path, code]) => [`${PKG}/${path}`, code])));
  expect(portIn(folder, task).entry).toBe(entry);
});

test('a suite that was imported into the checkout is not taken for ports', () => {
  const folder = scratch({ 'demo/suite.json': '', 'demo/lib/test1/driver.py': '', [`output/m/${PKG}/test1.mjs`]: '' });
  expect(portIn(folder).entry).toBe('test1.mjs');
});

test('several models are an error that lists them', () => {
  const folder = scratch({ [`Py2JS/one/${PKG}/test1.mjs`]: '', [`Py2JS/two/${PKG}/test1.mjs`]: '' });
  expect(() => portIn(folder)).toThrow(/several models.*\n.*Py2JS\/one\n.*Py2JS\/two/);
});

test.each(['lib/test1/main.mjs', 'test1/main.mjs', 'main.mjs', 'run/demo/lib/test1/main.mjs', 'test1_pkg/test1.mjs'])(
  'a port at %s shows that the folder is the wrong level',
  (path) => expect(() => submissionsAgent(scratch({ [path]: '' })).stored.count(js)).toThrow('is the wrong level'),
);

test('our own layout is read as it is, and an empty folder holds no port', () => {
  expect(portIn(scratch({ 'demo/lib/test1/main.mjs': '' }))).toEqual({ paths: ['main.mjs'] });
  expect(submissionsAgent(scratch()).stored.count(js)).toBe(0);
});
