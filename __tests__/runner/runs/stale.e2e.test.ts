import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratch, writeTree } from '../../support/scratch.ts';
import { SHOUT, WORDS } from '../../support/suites.ts';
import { faultyRun, SCORES, scoresOf } from './faulty-run.ts';

const ports = { 'demo/lib/b/main.mjs': SHOUT.javascript };

function edit(file: string, change: (record) => void) {
  const record = JSON.parse(readFileSync(file, 'utf8'));
  change(record);
  writeFileSync(file, JSON.stringify(record));
}

test('resuming reuses no verdict that is stale or damaged', async () => {
  const run = faultyRun({ ports });
  const again = async (...flags: string[]) => {
    const results = await run.finish(...flags);
    return [results.summary.reused, ...scoresOf(results)];
  };
  expect(await again()).toEqual([0, ...SCORES]);
  expect(await again()).toEqual([3, ...SCORES]);

  truncateSync(run.record('a'), 100);
  edit(run.record('b'), ({ result }) => delete result.visible);
  edit(run.record('c'), ({ result }) => Object.assign(result, { verdict: 'pass', passed: 2 }));
  expect(await again()).toEqual([0, ...SCORES]);

  writeTree(run.submissions, { 'demo/lib/a/main.mjs': 'process.exit(1);' });
  writeTree(run.suite, { 'lib/c/cases.jsonl': WORDS.slice(0, 5) });
  expect(await again()).toEqual([1, 'a runtime-error 0/2', 'b pass 2/2', 'c wrong-output 0/1']);

  const before = run.saved();
  const refused = await run.start('--label', 'try=2');
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining('labels: {} -> {"try":"2"}')]);
  expect(run.saved()).toEqual(before);
  expect((await again('--label', 'try=2', '--fresh'))[0]).toBe(0);
});

test('two runs fill one cache at once, and its damaged entries are made again', async () => {
  const env = { PORTJUDGE_HOME: scratch() };
  const both = await Promise.all([faultyRun({ env, ports }).finish(), faultyRun({ env, ports }).finish()]);
  expect(both.map(scoresOf)).toEqual([SCORES, SCORES]);

  const entries = readdirSync(join(env.PORTJUDGE_HOME, 'cache'), { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const sound = files.map((file) => readFileSync(file, 'latin1'));
  expect(sound.filter((text) => text.endsWith('FOX\n'))).toHaveLength(1);
  files.forEach((file, index) => writeFileSync(file, `${sound[index].slice(0, -1)}!`, 'latin1'));
  expect(scoresOf(await faultyRun({ env, ports }).finish())).toEqual(SCORES);
  expect(files.map((file) => readFileSync(file, 'latin1'))).toEqual(sound);
});
