import { chmodSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { BuildError } from '../../../images/build/step.ts';
import { Cache } from '../../../images/host/cache.ts';
import { withCoverage } from '../../../oracle/coverage/coverage.ts';
import { loadTasks } from '../../../runner/targets/tasks.ts';
import { packagePath } from '../../../specs/package.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite } from '../../support/suites.ts';

const script = (name: string) => packagePath('oracle/sources/c', name);

test('a build’s library files are compiled again with its flags, without its probes and programs', async () => {
  const root = realpathSync(
    scratch({
      'bin/cc': readFileSync(script('record-cc.sh')),
      'source/lib/name.c': 'const char *name(void) { return NAME; }\n',
      'source/tool.c': 'int main(void) { return 0; }\n',
      'objects/.keep': '',
    }),
  );
  chmodSync(join(root, 'bin/cc'), 0o755);
  const build = `echo 'int probe;' >conftest.c; cc -c conftest.c; rm conftest.c
echo 'int made(void) { return 1; }' >made.c; cc -c made.c; cc -o tool tool.c
cd lib; for pic in '' -fPIC; do cc $pic -O2 '-DNAME="two words"' -c name.c -o name.o; done`;
  const env = { RECORDED_UNITS: join(root, 'units'), OBJECTS: join(root, 'objects'), LIBRARIES: '' };
  const shell = execa({ cwd: join(root, 'source'), env: { ...env, PATH: `${root}/bin:${process.env.PATH}` } });
  await shell`sh -ec ${build}`;
  const { stdout } = await shell`sh ${script('choose-units.sh')}`;
  expect(stdout.split('\n').map((line) => line.replace(root, '').trim())).toEqual([
    'cd /source && compile made.c',
    'cd /source/lib && compile -DNAME=\\"two\\ words\\" name.c',
  ]);
  expect(readdirSync(join(root, 'objects')).filter((name) => name.endsWith('.gcno'))).toHaveLength(2);
});

test.each([
  ['by its own fault is not repeated', 'make: *** No rule to make target', 1],
  ['for want of a mirror is tried again', 'E: Failed to fetch', 2],
])('a build that failed %s', async (_, log, builds) => {
  const library = { 'library.json': { apt: ['libx-dev'], coverage: { aptSource: 'x', build: 'make' } } };
  const [task] = loadTasks([demoSuite('c', { t: {} }, library)]);
  const tried = [];
  const image = ({ name }) => (tried.push(name), Promise.reject(new BuildError(`building failed (exit 2):\n${log}`)));
  const sandboxes = { cache: new Cache(scratch()), image };
  const reasonOf = () => withCoverage(sandboxes as never, task as never, ({ reason }) => Promise.resolve(reason));
  expect([await reasonOf(), await reasonOf()]).toEqual([expect.stringContaining(log), expect.stringContaining(log)]);
  expect(tried.filter((name) => name.startsWith('built-'))).toHaveLength(builds);
});
