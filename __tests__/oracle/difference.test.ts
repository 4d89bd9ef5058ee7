import { firstDifference, showLine } from '../../oracle/compare/difference.ts';
import { plainText } from '../../specs/visible.ts';

function shown(expected, actual) {
  const sides = [expected, actual].map((text) => Buffer.from(text));
  const difference = firstDifference(...sides);
  return [difference.line, ...sides.map((side) => showLine(side, difference))];
}

test.each([
  ['a missing last newline', 'a\nb\n', 'a\nb', [2, 'b\\n', 'b']],
  ['CRLF', 'a\n', 'a\r\n', [1, 'a\\n', 'a\\r\\n']],
  ['a trailing space', 'a b\n', 'a b  \n', [1, 'a b\\n', 'a b··\\n']],
  ['a missing line', 'a\nb\n', 'a\n', [2, 'b\\n', '(end of output)']],
  ['NUL and invalid UTF-8', [0, 0xff, 0x41], [0, 0xef, 0xbf, 0xbd], [1, '\\x00\\xffA', '\\x00\uFFFD']],
  ['spaces that look alike', 'a b', 'a\u00a0b\u200b', [1, 'a b', 'a\\u{a0}b\\u{200b}']],
  ['an escape code and a backslash', '\\x1b', '\x1b', [1, '\\\\x1b', '\\x1b']],
])('%s can be seen', (_name, expected, actual, lines) => {
  expect(shown(expected, actual)).toEqual(lines);
});

test('a long line is cut to the part around the difference, between characters', () => {
  const [, expected] = shown(`${'é'.repeat(500)}-X${'é'.repeat(500)}`, `${'é'.repeat(500)}-Y`);
  expect(expected).toMatch(/^…é{30}-Xé{50}…$/);
});

test('equal outputs have no difference', () => {
  expect(firstDifference(Buffer.from('a'), Buffer.from('a'))).toBeUndefined();
});

test('text for a terminal keeps its lines and loses its power', () => {
  expect(plainText('a\tb\n\x1b[2J\r\x9b\u202e')).toBe('a\tb\n\\x1b[2J\\r\\u{9b}\\u{202e}');
});
