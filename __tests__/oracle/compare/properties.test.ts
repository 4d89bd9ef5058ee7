import fc from 'fast-check';
import { firstDifference } from '../../../oracle/compare/difference.ts';
import { exactOutcome } from '../../../oracle/compare/exact.ts';
import { upstreamOutcome } from '../../../oracle/compare/upstream.ts';

const passesUpstream = (source, expected: Buffer, execution) => upstreamOutcome(source, expected, execution).passes;
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 500 });

const ran = (stdout: Buffer | string, rest = {}) => ({
  code: 0,
  cpuMs: 1,
  wallMs: 1,
  memoryKb: 1,
  stdout: Buffer.from(stdout),
  stderr: Buffer.alloc(0),
  ...rest,
});

/** Few values, so that outputs are often equal or nearly so. Two of them are not UTF-8. */
const bytes = fc
  .array(fc.constantFrom(...Buffer.from('a1 \n\r\0'), 0xfe, 0xff), { maxLength: 4 })
  .map((array) => Buffer.from(array));
const words = fc.array(fc.stringMatching(/^[g-m]{1,5}$/), { minLength: 1 });
const source = fc.constantFrom('python', 'c', 'cpp');

test('the exact rule passes the same bytes and no others, whatever stderr holds', () => {
  holds(
    fc.property(bytes, bytes, bytes, (expected, actual, stderr) => {
      const isSame = expected.toString('hex') === actual.toString('hex');
      expect(exactOutcome(expected, ran(actual, { stderr }))).toBe(isSame ? 'pass' : 'wrong-output');
      expect(exactOutcome(expected, ran(expected, { stderr }))).toBe('pass');
    }),
  );
});

test('right output does not make up for a limit by either rule, nor for an exit code by ours', () => {
  const limit = fc.constantFrom('cpu-time', 'wall-time', 'memory', 'output', 'forbidden-call');
  holds(
    fc.property(source, bytes, limit, fc.integer({ min: 1, max: 255 }), (language, output, stoppedBy, code) => {
      expect(exactOutcome(output, ran(output, { stoppedBy }))).not.toBe('pass');
      expect(passesUpstream(language, output, ran(output, { stoppedBy }))).toBe(false);
      expect(exactOutcome(output, ran(output, { code }))).toBe('runtime-error');
    }),
  );
});

test('the upstream rule passes equal output that is not blank, and is symmetric', () => {
  holds(
    fc.property(source, bytes, bytes, (language, a, b) => {
      if (a.toString().trim() !== '') expect(passesUpstream(language, a, ran(a))).toBe(true);
      expect(passesUpstream(language, a, ran(b))).toBe(passesUpstream(language, b, ran(a)));
    }),
  );
});

test('the upstream rule forgives line ends and outer space, but no other letter or lost line', () => {
  holds(
    fc.property(source, words, (language, lines) => {
      const expected = Buffer.from(lines.join('\n'));
      expect(passesUpstream(language, expected, ran(` ${lines.join('\r\n')}\n\n`))).toBe(true);
      expect(passesUpstream(language, expected, ran(`${lines.join('\n')}z`))).toBe(false);
      expect(passesUpstream(language, expected, ran(lines.slice(1).join('\n')))).toBe(false);
    }),
  );
});

test('the first difference is where the outputs part', () => {
  holds(
    fc.property(bytes, bytes, bytes, (head, a, b) => {
      fc.pre(a[0] !== b[0]);
      const lines = head.toString('latin1').split('\n');
      expect(firstDifference(Buffer.concat([head, a]), Buffer.concat([head, b]))).toEqual({
        offset: head.length,
        line: lines.length,
        lineStart: head.lastIndexOf('\n') + 1,
      });
    }),
  );
});
