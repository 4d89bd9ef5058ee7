import { caseResultOf } from '../../../runner/judge/case-result.ts';
import { upstreamScore } from '../../../runner/judge/upstream-score.ts';

const recorded = (stdout: string, count: number, args = ['x']) => ({ args, count, stdout: Buffer.from(stdout) });

/** One visible case on one line, and one hidden case on three, on which the port behaves as given. */
function score(
  language: string,
  wanted: string,
  stdout: string,
  { verdict = 'pass', origin = 'local', args = ['x'], dropped = [], visible = 'v', lines = 1, ...exit } = {},
) {
  const task = { driver: { language }, kind: 'port', target: 'javascript', suite: { origin, source: language } };
  const expected = { visible: [recorded('v', lines)], hidden: [recorded(wanted, 3, args)], dropped };
  const ran = (text: string, how = {}) => ({
    code: 0,
    cpuMs: 1,
    stdout: Buffer.from(text),
    stderr: Buffer.alloc(0),
    ...how,
  });
  const results = [
    caseResultOf(task, expected.visible[0], ran(visible)),
    caseResultOf(task, expected.hidden[0], ran(stdout, exit)),
  ];
  return upstreamScore(task, expected, verdict, ['no-submission', 'build-error'].includes(verdict) ? [] : results);
}

test.each([
  ['python', 'a\n', 'a\n', {}, 4, 'all-pass', {}],
  ['python', 'a b\n', '\nab', {}, 4, 'all-pass', { whitespace: 3 }],
  ['python', '\n', '\n', {}, 1, 'wrong-output', { 'empty-output': 3 }],
  ['python', 'a', 'a', { code: 1 }, 1, 'runtime-error', {}],
  ['python', 'a', 'a', { visible: 'w' }, 3, 'visible-cases-fail', { 'visible-case': 1 }],
  ['python', 'a', 'a', { verdict: 'violation' }, 0, 'no-executable', { violation: 4 }],
  ['python', 'a', '', { verdict: 'no-submission' }, 0, 'no-executable', {}],
  ['python', 'a', 'a', { dropped: [{ count: 2 }] }, 4, 'all-pass', { 'dropped-case': 2 }],
  ['python', 'a', '', { stoppedBy: 'memory' }, 1, 'runtime-error', { 'size-limit': 3 }],
  [
    'python',
    'a',
    'a',
    { origin: 'repozero', args: ['a b'] },
    4,
    'all-pass',
    { 'unquoted-argument': 3, 'oracle-from-source': 4 },
  ],
  ['cpp', '1.50', '1.5', {}, 4, 'all-pass', { 'number-format': 3 }],
  ['cpp', 'a', 'a', { code: 1 }, 4, 'all-pass', { 'exit-code': 3 }],
  ['cpp', 'a', 'a', { cpuMs: 3500 }, 1, 'runtime-error', { 'time-limit': 3 }],
  ['cpp', 'a b', 'ab', {}, 1, 'wrong-output', {}],
  ['cpp', 'a', '', { origin: 'repozero', verdict: 'build-error' }, 0, 'no-executable', { 'built-from-source': 4 }],
])('%s: %j against %j with %j', (language, wanted, stdout, how, passed, failureClass, reasons) => {
  const differences = Object.entries(reasons).map(([reason, cases]) => ({ reason, cases }));
  expect(score(language, wanted, stdout, how)).toMatchObject({ passed, total: 4, failureClass, differences });
});

test('an example that the case file lacks decides no failure class', () => {
  expect(score('python', 'a', 'a', { visible: 'w', lines: 0 })).toMatchObject({
    passed: 3,
    total: 3,
    failureClass: 'all-pass',
  });
});

test('API coverage is the share of equal lines, over every line of the case file', () => {
  expect(score('python', 'a\nb\n', 'a\nc\n').apiCoverage).toBe((1 + 3 * 0.5) / 4);
  expect(score('python', 'a\nb\n', 'a\n').apiCoverage).toBe(1 / 4);
  expect(score('cpp', 'a', 'a').apiCoverage).toBeUndefined();
});
