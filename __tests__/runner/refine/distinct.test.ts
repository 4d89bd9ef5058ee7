import { distinctFailures } from '../../../runner/refine/distinct.ts';

function mismatch(arg: string, expected: string, actual: string, verdict = 'wrong-output') {
  const [stdin, stderr] = [Buffer.alloc(0), Buffer.alloc(0)];
  const failure = { verdict, expected: Buffer.from(expected), actual: Buffer.from(actual), stderr, ended: 'exit 1' };
  return { case: { args: [arg], stdin, stdout: failure.expected }, failure };
}

test('one failure of each sort is shown: the smallest from the most trusted source', () => {
  const fromTester = [mismatch('longest', 'sum: 1\n', 'sum: 2\n'), mismatch('long', 'sum: 30\n', 'sum: 41\n')];
  const fromMutator = [
    mismatch('a', 'sum: 5\n', 'sum: 6\n'),
    mismatch('bb', 'sum: 5\n', 'sum:5\n'),
    mismatch('ccc', 'error: empty\n', 'sum: 0\n'),
    mismatch('dddd', 'sum: 5\n', '', 'runtime-error'),
  ];
  const shown = (count: number) =>
    distinctFailures([fromTester, fromMutator], count).map((entry) => entry.case.args[0]);
  expect(shown(9)).toEqual(['long', 'bb', 'ccc', 'dddd']);
  expect(shown(2)).toEqual(['long', 'bb']);
});

test.each(['main.mjs', 'main.rs', 'main.go'])('crashes on different lines of %s are shown apart', (file) => {
  const crashes = [3, 9, 9].map((line, index) => {
    const crash = mismatch('a'.repeat(index + 1), 'sum: 5\n', '', 'runtime-error');
    crash.failure.stderr = Buffer.from(`\t/port/${file}:${line} +0x1d\n`);
    return crash;
  });
  expect(distinctFailures([crashes], 9).map((entry) => entry.case.args[0])).toEqual(['a', 'aa']);
});
