import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../../../specs/package.ts';
import { portjudgeJson } from '../../support/cli.ts';
import { scratch, writeTree } from '../../support/scratch.ts';

const PROGRAM = `import { createRequire } from 'node:module';
import { run } from 'portjudge';
const { summary } = await run({ suites: ['py2js', 'c2rust'], agent: 'reference', tasks: 'node_modules/portjudge/examples/first-tasks.txt', out: 'run' });
const loadsRedis = Object.keys(createRequire(import.meta.url).cache).some((path) => /ioredis|bullmq/.test(path));
console.log(JSON.stringify({ summary, loadsRedis }));
`;

test('the packed package holds every file that the code reads, and runs the bundled suites from another folder', async () => {
  const folder = scratch({ 'use.mjs': PROGRAM });
  const packed = await execa('npm', ['pack', '--ignore-scripts', '--json', '--pack-destination', folder], {
    cwd: packagePath(),
  });
  const [{ filename, files }] = JSON.parse(packed.stdout.slice(packed.stdout.indexOf('[\n')));
  const tracked = await execa('git', ['ls-files', 'specs', 'images', 'oracle', 'runner', 'suites'], {
    cwd: packagePath(),
    lines: true,
  });
  const shipped = new Set(files.map(({ path }) => path));
  // The build compiles these into dist/, and the page's own folder into one bundle.
  const isCompiled = (path: string) => /\.ts$|tsconfig\.json$|\/page\/app\//.test(path);
  expect(tracked.stdout.filter((path) => !isCompiled(path) && !shipped.has(path))).toEqual([]);

  const installed = writeTree(join(folder, 'node_modules/portjudge'), { '.keep': '' });
  await execa('tar', ['-xzf', join(folder, filename), '--strip-components=1', '-C', installed]);
  // Only what the package declares is in reach.
  for (const name of Object.keys(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).dependencies)) {
    mkdirSync(dirname(join(folder, 'node_modules', name)), { recursive: true });
    symlinkSync(packagePath('node_modules', name), join(folder, 'node_modules', name));
  }
  const { stdout } = await execa(process.execPath, ['use.mjs'], { cwd: folder });
  expect(JSON.parse(stdout)).toMatchObject({ summary: { scored: 6, allPassRate: 1 }, loadsRedis: false });
});

test('the tour’s nearly right port passes the visible cases and fails a hidden one', async () => {
  const flags = [
    '--submissions',
    packagePath('examples/nearly-right'),
    '--only-submitted',
    '--out',
    join(scratch(), 'run'),
  ];
  const { attempts, config } = await portjudgeJson(['judge', 'py2js', ...flags]);
  expect(attempts).toMatchObject([{ verdict: 'wrong-output', visible: { passed: 4, total: 4 } }]);
  expect(attempts[0].passed / attempts[0].total).toBeGreaterThan(0.9);
  expect(config.suites).toMatchObject([{ name: 'py2js', origin: 'bundled' }]);
});
