import { readdirSync, readFileSync } from 'node:fs';
import { execa } from 'execa';
import { readFolder } from '../../specs/files/folder.ts';
import { packagePath } from '../../specs/package.ts';
import { CLI, portjudge, portjudgeJson } from '../support/cli.ts';
import { scratch, writeTree } from '../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../support/suites.ts';

const MARKER = 'plantedmarker';

test('the cron script keeps a baseline, goes red on a regression and prunes', async () => {
  const suite = demoSuite('python', { shout: { 'cases.jsonl': [...WORDS, { args: [MARKER] }] } });
  const home = `${scratch()}/my nights`;
  const night = async (date: string, port: string) => {
    writeTree(suite, { 'lib/shout/solution/main.mjs': port });
    const env = { PORTJUDGE: CLI, NIGHT: date, BASELINE_NIGHTS: '1', KEEP_NIGHTS: '1' };
    const args = [packagePath('examples/nightly/nightly.sh'), home, suite, '--agent', 'reference'];
    const { exitCode, all } = await execa('sh', args, { env, reject: false, all: true });
    return { exitCode, all, nights: readdirSync(`${home}/nights`), baseline: readdirSync(`${home}/baseline`) };
  };
  const holdsMarker = (folder: string) =>
    [...readFolder(folder).values()].some((file) => /plantedmarker|UExBTlRFRE1BUktF/i.test(String(file)));

  expect(await night('2026-03-01', SHOUT.javascript)).toMatchObject({ exitCode: 0, baseline: ['2026-03-01'] });

  const broken = 'const word = process.argv[2]; console.error(word); console.log(word.slice(0, 3).toUpperCase());';
  expect(await night('2026-03-02', broken)).toMatchObject({
    exitCode: 1,
    nights: ['2026-03-01', '2026-03-02'],
    baseline: ['2026-03-01'],
  });
  expect(readFileSync(`${home}/reports/compare.md`, 'utf8')).toContain('1 task went from pass to fail');
  expect(readFileSync(`${home}/reports/summary.md`, 'utf8')).toContain('| demo/lib/shout | ●○ | 1 |');
  expect(readFileSync(`${home}/reports/junit.xml`, 'utf8')).toContain('failures="1"');

  const [red, published] = [`${home}/nights/2026-03-02`, `${scratch()}/public`];
  expect((await portjudge(['compare', `${home}/baseline`, red])).stdout).toContain(MARKER);
  await portjudgeJson(['export', 'run', red, '--out', published]);
  expect([red, published, `${home}/reports`].map(holdsMarker)).toEqual([true, false, false]);
  expect(await portjudgeJson(['report', red])).toMatchObject(JSON.parse(readFileSync(`${red}/results.json`, 'utf8')));

  expect(await night('2026-03-03', SHOUT.javascript)).toMatchObject({
    exitCode: 0,
    nights: ['2026-03-03'],
    baseline: ['2026-03-03'],
  });
  expect(await night('2026-03-03', SHOUT.javascript)).toMatchObject({
    exitCode: 2,
    all: expect.stringContaining('only reused old results'),
  });
  expect(readFileSync(`${home}/reports/junit.xml`, 'utf8')).toContain('errors="1"');
});

test('it takes a sweep, and a cell that collapses keeps the night out of the baseline', async () => {
  const suite = demoSuite('python', { shout: { 'cases.jsonl': WORDS } });
  const home = scratch({ 'sweep.json': { suites: [suite], agents: ['reference', 'nop'] } });
  const night = async (NIGHT: string, port: string) => {
    writeTree(suite, { 'lib/shout/solution/main.mjs': port });
    const args = [packagePath('examples/nightly/nightly.sh'), home, `${home}/sweep.json`];
    const { exitCode } = await execa('sh', args, { env: { PORTJUDGE: CLI, NIGHT }, reject: false });
    return [exitCode, readdirSync(`${home}/baseline`)];
  };
  expect(await night('2026-03-01', SHOUT.javascript)).toEqual([0, ['2026-03-01']]);
  expect(await night('2026-03-02', 'console.log();')).toEqual([1, ['2026-03-01']]);
  expect(readFileSync(`${home}/reports/compare.md`, 'utf8')).toMatch(/_reference \| [^|]+ \| regression \|/);
  expect(readFileSync(`${home}/reports/junit.xml`, 'utf8')).toContain('tests="2" failures="2"');
});
