import { inputsIn } from '../../../runner/refine/tester.ts';
import { caseLineOf } from '../../../specs/suite/cases.ts';

const TWO = [{ args: ['a'] }, { args: ['{"args": ["x"]}'], stdin: 'b\n' }];
const lines = TWO.map((entry) => JSON.stringify(entry));

test.each([
  ['lines', lines.join('\r\n')],
  ['a code block among prose', `Here {you} "go":\n\`\`\`json\n${lines.join('\n')}\n\`\`\`\nDone.`],
  ['an indented list', JSON.stringify(TWO, undefined, 2)],
  ['a wrapper', JSON.stringify({ cases: TWO })],
  ['a numbered list with a repeat', [...lines, lines[0]].map((line, index) => `${index}. ${line} // why`).join('\n')],
  ['a list that is cut off', `[${lines.join()}, {"args": ["c`],
  [
    'lines among broken ones',
    ['{"args": ["a" * 9]}', lines[0], '{"args": ["\\u0000"]}', '{"args": "x"}', lines[1]].join('\n'),
  ],
])('inputs are read from %s', (_, reply) => {
  expect(inputsIn(reply).map(caseLineOf)).toEqual(TWO);
});

test('a number is an argument, bytes are bytes, and an output that the model offers is ignored', () => {
  const reply = '{"why": "x", "args": [7], "stdout": "guess"} {"stdinBase64": "/w=="}';
  expect(inputsIn(reply).map(caseLineOf)).toEqual([{ args: ['7'] }, { args: [], stdinBase64: '/w==' }]);
});
