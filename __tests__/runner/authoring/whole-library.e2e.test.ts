import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readFolder } from '../../../specs/files/folder.ts';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../support/suites.ts';

const LIBRARY = `"""Loud words."""


def shout(word, *, times=1):
    """Gives the word in capitals."""
    return word.upper()[:3] * times


class Whisper:
    def say(self, word):
        """Is never called."""
        quiet = word.lower()
        return quiet
`;

const CASES = [
  { args: [] },
  ...WORDS.map((line) => ({ ...line, group: 'short' })),
  { args: ['antler'], group: 'long' },
];

const suiteWith = (docs: object) =>
  demoSuite(
    'python',
    {
      t: {
        'driver.py': 'import sys, loud\nprint(loud.shout(sys.argv[1]))\n',
        'cases.jsonl': CASES,
        'solution/main.mjs': SHOUT.javascript,
      },
    },
    { 'library.json': { docs }, 'src/loud.py': LIBRARY },
  );

test('show makes pages of docstrings, passes over a dropped case, and then needs no engine', async () => {
  const [suite, out] = [suiteWith({ docstrings: ['loud'] }), join(scratch(), 'brief')];
  const shown = await portjudgeJson(['show', suite]);
  expect(shown.examples.map(({ stdout }) => stdout)).toEqual(['ANT\n', 'BEE\n', 'CAT\n', 'DOG\n']);
  const env = { DOCKER_HOST: `unix://${scratch()}/absent.sock` };
  expect(await portjudgeJson(['show', suite, '--out', out], { env })).toEqual(shown);
  const files = readFolder(out);
  expect(String(files.get('spec/library/api/loud.md'))).toMatch(
    /Loud words[^]*shout\(word, \*, times=1\)[^]*in capitals[^]*Whisper\.say[^]*never called/,
  );
  expect([...files.values()].join()).not.toMatch(/upper\(|lower\(/);
});

test('HTML, manual pages and headers become text, and no glob brings in code', async () => {
  const files = {
    'library.json': { docs: { src: ['**'] } },
    'src/guide.html': '<h1>Guide</h1><p>One &amp; two</p>',
    'src/loud.3': '.TH LOUD 3\n.SH NAME\n.B loud\nshouts\n',
    'src/loud.h': '/* Shouts. */\nstatic int loud(void) { return secret; }\n',
    'src/loud.py': 'secret = 1\n',
    'src/README.py': 'secret = 1\n',
    'src/_modules/loud.html': '<pre>secret = 1</pre>',
  };
  const out = join(scratch(), 'brief');
  await portjudgeJson(['show', demoSuite('python', { t: {} }, files), '--out', out]);
  expect([...readFolder(join(out, 'spec/library'))].map(([path, text]) => [path, String(text)])).toEqual([
    ['guide.md', '# Guide\n\nOne & two\n'],
    ['loud.3.txt', expect.stringMatching(/NAME\n +loud shouts/)],
    ['loud.h', '/* Shouts. */\nstatic int loud(void) { /* omitted */ }\n'],
  ]);
});

test('images and cases --in-place need no case', async () => {
  const generator = 'def cases(rng):\n    for number in range(8):\n        yield {"args": [f"w{number}"]}\n';
  const suite = demoSuite('python', { t: { 'cases.jsonl': '', 'generate.py': generator } });
  await portjudgeJson(['images', suite, '--list']);
  const { tasks } = await portjudgeJson(['cases', suite, '--in-place', '--seed', '1', '--runs', '3']);
  expect(tasks).toMatchObject([{ status: 'written', hidden: 4 }]);
});

test('a module that is not there is named', async () => {
  const { exitCode, stderr } = await portjudge(['show', suiteWith({ docstrings: ['quiet'] })]);
  expect(exitCode).toBe(3);
  expect(stderr).toMatch(/library\.json: docs\.docstrings: quiet cannot be imported/);
});

test('inspect gives each output, the common ones, and the functions that no case reaches', async () => {
  const { cases, common, groups, coverage } = await portjudgeJson(['inspect', `${suiteWith({})}/lib/t`]);
  expect(cases[0].dropped).toContain('IndexError');
  expect(cases[2]).toEqual({ line: 3, group: 'short', args: ['bee'], stdout: 'BEE\n' });
  expect(common).toEqual([{ count: 2, line: 2, stdout: 'ANT\n' }]);
  expect(groups[1]).toEqual({ group: 'short', cases: 6, dropped: 0, outputs: 6 });
  expect(coverage.functions).toMatchObject([{ name: 'Whisper.say', file: 'loud.py', executed: 0, total: 2 }]);
});

test('an attempt keeps a verdict for every case', async () => {
  const out = join(scratch(), 'run');
  await portjudgeJson(['run', suiteWith({}), '--agent', 'reference', '--out', out]);
  const lines = readFileSync(join(out, 'attempts/demo/lib/t/1/cases.jsonl'), 'utf8').trim().split('\n');
  expect(lines.map((line) => JSON.parse(line)).slice(3)).toMatchObject([
    { line: 5, visible: true, verdict: 'pass' },
    { line: 6, visible: false, verdict: 'pass', group: 'short' },
    { line: 7, visible: false, verdict: 'pass' },
    { line: 8, visible: false, verdict: 'wrong-output', group: 'long' },
  ]);
});
