import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { portjudge, portjudgeJson } from '../../../support/cli.ts';
import { writeTree } from '../../../support/scratch.ts';
import { demoSuite, WORDS } from '../../../support/suites.ts';

const DRIVER = 'import sys, shout\nprint(shout.shout(sys.argv[1]))\n';
const LIBRARY = 'def shout(word):\n    if not word:\n        raise ValueError("no word")\n    return word.upper()\n';

test('locks the fit tasks, names the faults of the others, and later sees what has changed', async () => {
  const suite = demoSuite(
    'python',
    {
      constant: { 'driver.py': 'print("same")\n' },
      crashes: { 'driver.py': 'raise SystemExit(3)\n' },
      good: {
        'driver.py': DRIVER,
        'cases.jsonl': [...WORDS, { args: [''] }],
        'task.json': { tier: 'hard', forbid: ['node:url'] },
      },
    },
    { 'src/shout.py': LIBRARY },
  );
  const read = (name: string) => readFileSync(join(suite, 'lib/good', name), 'utf8');

  const { tasks } = await portjudgeJson(['lock', suite, '--retier', '--runs', '3'], { exitCode: 4 });
  expect(tasks).toMatchObject([
    { status: 'failed', problems: [expect.stringContaining('a port that always prints the same')] },
    { status: 'failed', problems: ['no hidden case is left: 6 of 6 were dropped'] },
    { status: 'written', hidden: 2, dropped: [{ line: 7, reason: expect.stringContaining('ValueError: no word') }] },
  ]);
  expect(existsSync(join(suite, 'lib/constant/lock.json'))).toBe(false);
  expect(JSON.parse(read('task.json'))).toEqual({ tier: 'easy', forbid: ['node:url'] });
  const locked = read('lock.json');
  expect(JSON.parse(locked)).toMatchObject({
    resolved: { 'python3.13': expect.stringMatching(/^3\.13/) },
    coverage: { scope: 'library', lines: { executed: 2, total: 3 }, branches: { executed: 1, total: 2 } },
    baselines: { empty: 0, constant: 1, lookup: 0 },
  });

  const good = ['lock', suite, '--only', '*good', '--runs', '3'];
  writeTree(suite, { 'lib/good/cases.jsonl': [...WORDS.slice(0, 4), { args: [''] }, ...WORDS.slice(4).reverse()] });
  expect((await portjudgeJson(good)).tasks[0].status).toBe('unchanged');

  writeTree(suite, { 'lib/src/shout.py': LIBRARY.replace('word.upper()', 'word.upper().replace("X", "")') });
  const check = await portjudge([...good, '--check']);
  expect(check.stdout).toMatch(/demo\/lib\/good +stale[^]*1 case with another output/);
  expect([check.exitCode, read('lock.json')]).toEqual([4, locked]);
});

test('a bundled task still matches its lock, with the coverage of its Debian source', async () => {
  const { tasks } = await portjudgeJson(['lock', 'c2rust', '--only', 'c2rust/cjson/minify', '--check']);
  expect(tasks).toMatchObject([{ status: 'unchanged', hidden: 73, coverage: { scope: 'library' } }]);
  expect(tasks[0].notes.join()).not.toContain('coverage');
});
