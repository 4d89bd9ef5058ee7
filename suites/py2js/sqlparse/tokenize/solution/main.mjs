import { readFileSync } from 'node:fs';
import { anyPhrase, tokenize } from './lexer.mjs';

const FURTHER_RULES = [
  [/(\$(?:[A-Za-z]\w*)?\$).*?\1/sy, 'Literal'],
  [/\/\*\+.*?\*\//sy, 'Comment.Multiline.Hint'],
  [/# .*\n?/y, 'Comment.Single'],
  [/:=/y, 'Assignment'],
  [/::/y, 'Punctuation'],
  [/%(?:\([a-z]\w*\))?s|[:$]\w+/iy, 'Name.Placeholder'],
  [/@[a-z]\w*/iy, 'Name'],
  [/(?<![a-z\d])\[[^[\]]+\]/iy, 'Name'],
  [/[[\]]/y, 'Punctuation'],
  [/0x[\da-f]+/iy, 'Literal.Number.Hexadecimal'],
  [/-?\d+(?:\.\d+)?e-?\d+/iy, 'Literal.Number.Float'],
  [/->>?|%/y, 'Operator'],
  [/(?:INT|VARCHAR)\b(?!\()/iy, 'Name.Builtin'],
  [anyPhrase('CREATE OR REPLACE', 'DROP'), 'Keyword.DDL'],
  [anyPhrase('WITH'), 'Keyword.CTE'],
];

for (const { type, text } of tokenize(readFileSync(0, 'utf8'), FURTHER_RULES)) {
  if (text !== ' ') console.log(`${type} ${JSON.stringify(text)}`);
}
