import { allowedCounts } from '../../../oracle/mutants/choose.ts';
import { findMutants, type Syntax } from '../../../oracle/mutants/find.ts';
import { withChanges, withSwitches } from '../../../oracle/mutants/mutant.ts';
import { cSyntax } from '../../../oracle/sources/c/syntax.ts';
import { pythonSyntax } from '../../../oracle/sources/python/syntax.ts';
import { splitSamples } from '../../../runner/authoring/lock/mutants.ts';
import { filesOf } from '../../../specs/files/folder.ts';

const filesWith = (text: string) => filesOf({ lib: text });
const everyLine = () => new Set(Array.from({ length: 30 }, (_, index) => index + 1));

/** The changed line of each mutant. */
async function changedLines(syntax: Syntax, text: string, linesOf = everyLine) {
  const mutants = await findMutants(syntax, filesWith(text), linesOf);
  return mutants.map((mutant) =>
    withChanges(filesWith(text), [mutant]).get('lib').toString().split('\n')[mutant.line - 1].trim(),
  );
}

test('Python gets every kind of change, inside functions only', async () => {
  const text =
    'LIMIT = 7\ndef f(s, n=3):\n    "é doc"\n    if len(s) > 40 or n:\n        n += s.find("ab")\n    return s[0]\n';
  const lines = await changedLines(pythonSyntax, text);
  expect(lines).toEqual(
    expect.arrayContaining([
      'if (len(s) > (40 + 1)) or n:',
      'if (len(s) >= 40) or n:',
      'if (len(s) > 40 and n):',
      'if ((len(s) > 40) and False) or n:',
      'n += (s.rfind("ab"))',
      '(None)',
      'return s[((0 - 1))]',
    ]),
  );
  expect(lines.filter((line) => /LIMIT|def|doc/.test(line))).toEqual([]);
});

test('C keeps what must be constant, and only reached lines change', async () => {
  const text =
    'int f(int c) {\n static int t[4] = {1};\n switch (c) { case 1 + 1: break; }\n if (c < 9) c++;\n return c - 5;\n}\n';
  expect(await changedLines(cSyntax, text, () => new Set([2, 3, 4]))).toEqual([
    'if (((c < 9) && 0)) c++;',
    'if ((c <= 9)) c++;',
    'if ((c < (9 + 1))) c++;',
    'if ((c < (9 - 1))) c++;',
    'if (c < 9) ((void)0);',
  ]);
});

test.each([
  [pythonSyntax, 'def NAME(a, b):\n    return a > b\n', '__ge__'],
  [cSyntax, 'bool NAME(const T &a, const T &b) {\n return !(a == b);\n}\n', 'operator!='],
])('inside an operator, a changed comparison is not evaluated while it is off (%#)', async (syntax, text, operator) => {
  const switchesIn = async (name) =>
    (await findMutants(syntax, filesWith(text.replace('NAME', name)), everyLine))
      .filter(({ kind }) => kind === 'comparison')
      .map((mutant) => mutant.switch);
  expect([await switchesIn('plain'), await switchesIn(operator)]).toEqual([['if-different'], ['always']]);
});

test('switches nest, and move no line', async () => {
  const text = 'def f(a):\n    if a: a.go(1)\n    a.go(a + 1,\n         2)\n    a.x = a.lower()\n';
  const mutants = await findMutants(pythonSyntax, filesWith(text), everyLine);
  const lines = withSwitches(filesWith(text), mutants, pythonSyntax.switched).get('lib').toString().split('\n');
  expect(lines).toHaveLength(text.split('\n').length);
  expect(lines[1]).not.toContain('if not');
  expect(lines[4]).toMatch(/^ {4}if not _portjudge_on\(\d+\): a\.x = \(\(a\.upper\(\)\) if _portjudge_on/);
  expect(lines.join().match(/_portjudge_/g)).toHaveLength(mutants.length);
});

test('no hardening sees a mutant that a measure of the hardened task takes, whatever the order and the size', () => {
  const pool = Array.from({ length: 900 }, (_, start) => ({ file: 'lib', edit: { start }, replacement: '0' }));
  const split = (mutants, size, isHardening) => splitSamples(mutants, size, { isHardening, wasHardened: true });
  const first = split(pool, 100, true);
  expect([first.hardening.length, first.fresh.length]).toEqual([200, 100]);
  const seen = new Set([...first.hardening, ...split(pool.toReversed(), 900, true).hardening]);
  const measured = split(pool.slice(50), 900, false).fresh;
  expect(measured.length).toBeGreaterThan(250);
  expect(measured.filter((mutant) => seen.has(mutant))).toEqual([]);
  expect(splitSamples(pool, 900, { isHardening: false, wasHardened: false }).fresh).toEqual(pool);
});

test('a change alters from 1% to 10% of the hidden cases, and at least two', () => {
  expect([10, 72, 1000].map(allowedCounts)).toEqual([
    [2, 2],
    [2, 7],
    [10, 100],
  ]);
});
