import { readFileSync } from 'node:fs';
import { tokenize } from './lexer.mjs';

const CASES = new Map([
  ['upper', (text) => text.toUpperCase()],
  ['lower', (text) => text.toLowerCase()],
  ['capitalize', (text) => text[0].toUpperCase() + text.slice(1).toLowerCase()],
]);

const options = new Map(process.argv.slice(2).map((argument) => /^([^=]*)=(.*)$/s.exec(argument).slice(1)));
const stringLimit = Number(options.get('truncate_strings') ?? Infinity);

/** Describes the first bad option, or gives null if all are good. */
function findBadOption() {
  const badCase = ['keyword_case', 'identifier_case'].find(
    (name) => options.has(name) && !CASES.has(options.get(name)),
  );
  if (badCase) return `${badCase}: '${options.get(badCase)}'`;
  if (Number.isNaN(stringLimit)) return `truncate_strings: '${options.get('truncate_strings')}'`;
  return stringLimit < 2 ? `truncate_strings: ${stringLimit}` : null;
}

const recase = (text, option) => CASES.get(options.get(option))?.(text) ?? text;

function convert({ type, text }) {
  if (type.startsWith('Keyword')) return recase(text, 'keyword_case');
  if (type === 'Name') return recase(text, 'identifier_case');
  if (type === 'Literal.String.Single' && text.length - 2 > stringLimit) {
    return `${text.slice(0, stringLimit + 1)}${options.get('truncate_char') ?? '[...]'}'`;
  }
  return text;
}

const badOption = findBadOption();
if (badOption) console.log(`error: Invalid value for ${badOption}`);
else console.log(tokenize(readFileSync(0, 'utf8')).map(convert).join(''));
