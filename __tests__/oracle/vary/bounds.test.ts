import { withinBoundsOf } from '../../../oracle/vary/bounds.ts';

const input = (args: string[], stdin = '') => ({ args, stdin: Buffer.from(stdin) });

const isWithin = withinBoundsOf([
  input(['encode', 'bc', '0'], '[a]\nk=v\n'),
  input(['encode', 'x1y', '16']),
  input(['decode', 'é', '--strict']),
  input(['decode', '']),
]);

test.each([
  ['known characters in a new order', input(['encode', 'q', '7'], '[]]\n'), true],
  ['an empty argument where one was seen', input(['decode', '', '--strict']), true],
  ['an empty argument elsewhere', input(['encode', '', '7']), false],
  ['a character that only another mode has', input(['encode', 'é', '7']), false],
  ['a control character', input(['encode', 'q', '7'], '\f'), false],
  ['a number beyond the range', input(['encode', 'q', '17']), false],
  ['a longer argument', input(['encode', 'abcd', '7']), false],
  ['a longer line', input(['encode', 'q', '7'], 'k=vv'), false],
  ['a missing argument', input(['encode', 'q']), false],
  ['an unknown mode', input(['other', 'q', '7']), false],
  ['an unknown option', input(['decode', '', '--lax']), false],
])('%s', (_, candidate, expected) => {
  expect(isWithin(candidate)).toBe(expected);
});
