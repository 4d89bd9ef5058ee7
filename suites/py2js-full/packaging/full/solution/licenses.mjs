import { InvalidInputError } from './errors.mjs';

const LICENSES = [
  'MIT',
  'Apache-2.0',
  'BSD-2-Clause',
  'BSD-3-Clause',
  'GPL-2.0-only',
  'GPL-3.0-or-later',
  'ISC',
  'MPL-2.0',
  'Zlib',
  '0BSD',
  'Unlicense',
];
const EXCEPTIONS = ['Classpath-exception-2.0', 'LLVM-exception', 'Bison-exception-2.2'];

function takeKnown(tokens, spellings) {
  const token = tokens.shift() ?? '';
  const spelling = spellings.find((known) => known.toLowerCase() === token.toLowerCase());
  if (!spelling) throw new InvalidInputError(`Unexpected token: ${token}`);
  return spelling;
}

function takeLicense(tokens) {
  const reference = /^LicenseRef-([a-z\d.-]*)$/i.exec(tokens[0] ?? '');
  if (!reference)
    return takeKnown(
      tokens,
      LICENSES.flatMap((license) => [license, `${license}+`]),
    );
  tokens.shift();
  return `LicenseRef-${reference[1]}`;
}

function takeTerm(tokens) {
  if (tokens[0] === '(') return tokens.shift() + takeExpression(tokens) + takeKnown(tokens, [')']);
  const license = takeLicense(tokens);
  if (tokens[0]?.toUpperCase() !== 'WITH') return license;
  tokens.shift();
  return `${license} WITH ${takeKnown(tokens, EXCEPTIONS)}`;
}

function takeExpression(tokens) {
  const parts = [takeTerm(tokens)];
  while (tokens.length > 0 && tokens[0] !== ')') parts.push(takeKnown(tokens, ['AND', 'OR']), takeTerm(tokens));
  return parts.join(' ');
}

export function canonicalizeLicense(text) {
  const tokens = text.match(/[()]|[^\s()]+/g) ?? [];
  const expression = takeExpression(tokens);
  if (tokens.length > 0) throw new InvalidInputError(`Unbalanced parentheses: ${text}`);
  return expression;
}
