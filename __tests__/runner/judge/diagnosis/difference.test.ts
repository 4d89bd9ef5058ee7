import { differenceKind } from '../../../../runner/judge/diagnosis/difference.ts';

test.each([
  ['a\n', 'a', 'whitespace'],
  ['[1, 2]\n', '[1,2]\r\n\n', 'whitespace'],
  ['x = 1.0\n', 'x = 1\n', 'number-format'],
  ['1e-07 1e+16 inf nan -0.0\n', '1e-7 10000000000000000 Infinity NaN 0\n', 'number-format'],
  ['0.333333\n', '0.3333333333333333\n', 'number-format'],
  ['0.30000000000000004\n', '0.3\n', 'number-format'],
  ['07:05 0xff +1\n', '7:5 255 1\n', 'number-format'],
  ['00ab12ff\n', 'ab12ff\n', 'number-format'],
  ['ab12ff\n', 'AB12FF\n', 'number-format'],
  ['1.5\n', '1.6\n', 'content'],
  ['2.5\n', '2\n', 'content'],
  ['12345678901234567890\n', '12345678901234567891\n', 'content'],
  ['12345678901234567890\n', '12345678901234567000\n', 'content'],
  ['1\n', '-1\n', 'content'],
  ['bad face\n', 'BAD FACE\n', 'content'],
  ['a\nb\n', 'b\na\n', 'order'],
  ['{"a": 1, "b": 2}\n', '{"b": 2, "a": 1}\n', 'order'],
  ['[1, 2]\n', '(1, 2)\n', 'content'],
  ['a\nb\nc\n', 'a\nc\n', 'missing-lines'],
  ['a\n', '', 'missing-lines'],
  ['a\n', 'debug\na\n', 'extra-lines'],
  ['à\n', 'Å\n', 'content'],
])('%j against %j is %s', (expected, actual, kind) => {
  expect(differenceKind(Buffer.from(expected), Buffer.from(actual))).toBe(kind);
});

test('reads long runs of digits and bytes that are no text', () => {
  const digits = '1'.repeat(300_000);
  expect(differenceKind(Buffer.from(`${digits}x`), Buffer.from(`${digits}y`))).toBe('content');
  expect(differenceKind(Buffer.from([0xff]), Buffer.from([0xfe]))).toBe('content');
});
