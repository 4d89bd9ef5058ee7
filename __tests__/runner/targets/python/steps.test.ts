import { docstringExamples, PASSED, stepExecutions } from '../../../../runner/targets/python/steps.ts';
import { exactOutcome } from '../../../../oracle/compare/exact.ts';

function outcomes(report: string, ending = {}) {
  const script = { code: 0, cpuMs: 1, wallMs: 1, memoryKb: 1, stdout: Buffer.from(report), stderr: Buffer.alloc(0) };
  return stepExecutions({ ...script, ...ending }, 3).map((execution) => exactOutcome(PASSED, execution));
}

test('a step passes only if it is reported without an error', () => {
  const report = '{}\n{"error": "", "isWrong": true}\n{"error": "KeyError"}\n';
  expect(outcomes(report)).toEqual(['pass', 'wrong-output', 'runtime-error']);
  expect(outcomes('{}\n')).toEqual(['pass', 'runtime-error', 'runtime-error']);
  expect(outcomes('{}\nnull\n{}', { code: 137, stoppedBy: 'cpu-time' })).toEqual(['pass', 'timeout', 'timeout']);
});

test('examples span lines, and end before their output or the closing quotes', () => {
  const prompt = 'def f():\n    """\n    >>> for n in f():\n    ...     print(n)\n    1\n    >>> f()"""\n';
  expect(docstringExamples(prompt)).toEqual(['for n in f():\n    print(n)', 'f()']);
});
