import { readFileSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { reportText } from '../../../runner/cli/terminal/report.ts';
import { report } from '../../../runner/reports/report.ts';
import { attemptOf, attemptsOf, errorOf, writeRun } from '../../support/runs.ts';
import { scratch } from '../../support/scratch.ts';

async function written(format: string, attempts: object[], options = {}) {
  const file = `${scratch()}/out`;
  await report({ runs: [writeRun(attempts)], [format]: file, ...options });
  return readFileSync(file, 'utf8');
}

test.each([
  ['=1+1', "'=1+1"],
  ['  @SUM(A1)', "'  @SUM(A1)"],
  ['-2,"x"', `"'-2,""x"""`],
  ['a;=1', `"a;'=1"`],
  ['\r+1', '\\r+1'],
])('%j is text in CSV', async (error, field) => {
  expect((await written('csv', [errorOf('lib/a', { error })])).split('\n')[1]).toContain(`,${field},`);
});

test.each(['csv', 'scoresCsv', 'junit', 'markdown'])('%s names a runtime that is not the default', async (format) => {
  const suites = [{ name: 'demo', origin: 'local', digest: 'd', target: 'javascript', runtime: 'node-22' }];
  const file = `${scratch()}/out`;
  await report({ runs: [writeRun(attemptsOf('PF'), { config: { suites } })], [format]: file });
  expect(readFileSync(file, 'utf8')).toContain('node-22');
});

test('the scores CSV has a row for each group', async () => {
  const [head, ...rows] = (await written('scoresCsv', attemptsOf('PFFF')))
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const column = (name: string) => rows.map((row) => row[head.indexOf(name)]);
  expect(column('by')).toEqual(['suite', 'tier', 'category', 'library']);
  expect(column('exact_micro_all_pass')).toEqual(Array(4).fill('0.25'));
});

test('names are text in Markdown', async () => {
  const text = await written('markdown', [attemptOf('lib/a', 1, { category: '<img> | [a](http://b)\n# `c` @d' })]);
  expect(text).toContain('| &lt;img&gt; \\| \\[a\\](http:&#8203;//b) \\# \\`c\\` @&#8203;d |');
});

test('names are text in the terminal', async () => {
  const run = writeRun([attemptOf('lib/a', 1, { category: '\x1b[2J\x9b\u202e' })], {
    config: { model: '\x1b]0;x\x07' },
  });
  const text = stripVTControlCharacters(reportText(await report({ runs: [run] })));
  expect(text).toContain('\\x1b[2J\\u{9b}\\u{202e}');
  expect(text).toContain('\\x1b]0;x\\x07');
});

test('JUnit tells failures from errors, and skips what is unscored', async () => {
  const unscored = attemptOf('lib/u', 0, { verdict: 'unscored', total: 0 });
  const xml = await written('junit', [
    ...attemptsOf('PF'),
    errorOf('lib/e', { error: ']]><&\0\uffff\ud800' }),
    unscored,
  ]);
  expect(xml).toContain('tests="4" failures="1" errors="1" skipped="1"');
  expect(xml).toContain(']]&gt;&lt;&amp;\\x00\ufffd\ufffd</error>');
});

test('a page that is full keeps failures before passes, and says what it left out', async () => {
  const withPort = (name: string, passed: number) =>
    attemptOf(`lib/${name}`, passed, { files: { 'port/main.mjs': `// ${name}`.repeat(99) } });
  const page = await written('html', [withPort('right', 10), withPort('wrong', 1)], { htmlLimit: 0.001 });
  expect([page.includes('// wrong'), page.includes('// right'), page.includes('The page is full')]).toEqual([
    true,
    false,
    true,
  ]);
});
