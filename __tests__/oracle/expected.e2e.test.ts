import { join } from 'node:path';
import { sha256 } from '../../specs/digest.ts';
import { inputId } from '../../specs/suite/cases.ts';
import { byTask, portjudgeJson } from '../support/cli.ts';
import { scratch, writeTree } from '../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../support/suites.ts';

const run = (suite, exitCode = 0) =>
  portjudgeJson(['run', suite, '--agent', 'reference', '--out', join(scratch(), 'run')], { exitCode });
const idOf = (word) => inputId({ args: [word], stdin: Buffer.alloc(0) });
const SOLVED = { 'solution/main.mjs': SHOUT.javascript };

test('cases that fail or vary are dropped, and an oracle that cannot serve is an error', async () => {
  const unsteady = {
    date: 'print(datetime.date.today())',
    year: 'print(time.gmtime().tm_year)',
    random: 'print(random.random())',
    order: 'print(set("abcdefghij"))',
    address: 'print(object())',
    fails: 'sys.exit(1)',
  };
  const driver = `import datetime, random, sys, time\nexec(${JSON.stringify(unsteady)}.get(sys.argv[1], "time.sleep(0.001)"))\n${SHOUT.python}`;
  const locked = (outputs, dropped = {}) => ({
    ...SOLVED,
    'lock.json': { format: 1, resolved: { libc6: '0.1' }, outputs, dropped },
  });
  const results = await run(
    demoSuite('python', {
      filtered: {
        ...SOLVED,
        'driver.py': driver,
        'cases.jsonl': [...Object.keys(unsteady).map((word) => ({ args: [word] })), ...WORDS],
      },
      emptied: { ...SOLVED, 'driver.py': 'import missing_module\n' },
      drifted: locked({ [idOf('fox')]: sha256('fox\n') }),
      locked: locked({ [idOf('fox')]: sha256('FOX\n') }, { [idOf('eel')]: 'not deterministic' }),
    }),
    4,
  );
  const attempts = byTask(results);
  expect(attempts.filtered).toMatchObject({ verdict: 'pass', total: 2, dropped: 6, visible: { passed: 4 } });
  expect(attempts.locked).toMatchObject({ verdict: 'pass', total: 1, dropped: 1 });
  expect(attempts.emptied).toMatchObject({
    verdict: 'error',
    error: expect.stringContaining("No module named 'missing_module'"),
  });
  expect(attempts.drifted.error).toMatch(
    new RegExp(`lock.json on case ${idOf('fox')} .*cases.jsonl:6.*libc6 0.1 is now`),
  );
  expect(results.summary).toMatchObject({ attempts: 4, scored: 2, errors: 2, allPassRate: 1 });
});

test('a changed library, driver or case is never served from the cache', async () => {
  const driver = 'import sys\nfrom words import change\nprint(change(sys.argv[1]))\n';
  const suite = demoSuite(
    'python',
    { task: { ...SOLVED, 'driver.py': driver } },
    { 'src/words.py': 'change = str.upper\n' },
  );
  const scoreAfter = async (files) =>
    (await run(writeTree(suite, files))).attempts.map(({ passed, total }) => `${passed}/${total}`)[0];
  expect(await scoreAfter({})).toBe('2/2');
  expect(await scoreAfter({ 'lib/src/words.py': 'change = str.title\n' })).toBe('0/2');
  expect(await scoreAfter({ 'lib/task/cases.jsonl': [...WORDS, { args: ['x'] }] })).toBe('1/3');
  expect(await scoreAfter({ 'lib/task/driver.py': driver.replace('))', ').upper())') })).toBe('3/3');
});

test('a library that cannot be installed and a driver that does not compile are errors of their tasks alone', async () => {
  const suite = writeTree(demoSuite('c', { broken: { 'driver.c': 'int main(void) { return nothing; }' }, sound: {} }), {
    'gone/library.json': { apt: ['zlib1g-dev=0.0.1'] },
    'gone/missing/driver.c': SHOUT.c,
    'gone/missing/cases.jsonl': WORDS,
  });
  const { broken, missing, sound } = byTask(await run(suite, 4));
  expect(broken.error).toMatch(/does not compile[^]*nothing/);
  expect(missing.error).toMatch(/building the image library-gone failed[^]*0\.0\.1/);
  expect(sound.verdict).toBe('no-submission');
});
