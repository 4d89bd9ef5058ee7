import { hasImplicitType } from './implicit.mjs';

const ESCAPES = {
  '"': '\\"',
  '\\': '\\\\',
  '\0': '\\0',
  '\x07': '\\a',
  '\b': '\\b',
  '\t': '\\t',
  '\n': '\\n',
  '\v': '\\v',
  '\f': '\\f',
  '\r': '\\r',
  '\x1b': '\\e',
};

const hasSpecial = (text, ascii) =>
  /(?!\n)[\p{Cc}\ufeff\ufffe\uffff]/u.test(text) || (ascii && /\P{ASCII}/u.test(text));

function needsQuotes(text, inFlow) {
  return (
    hasImplicitType(text) ||
    /\n|^ | $|^---|^\.\.\./.test(text) ||
    /^([#,[\]{}&*!|>'"%@`]|[-?]( |$))/.test(text) ||
    /:( |$)| #/.test(text) ||
    (inFlow && /[,?:[\]{}]/.test(text))
  );
}

function escape(character, ascii) {
  if (character in ESCAPES) return ESCAPES[character];
  const hex = character.codePointAt(0).toString(16).toUpperCase();
  if (hex.length > 4) return `\\U${hex.padStart(8, '0')}`;
  if (!hasSpecial(character, ascii)) return character;
  if (hex === 'A0') return '\\_';
  return hex.length <= 2 ? `\\x${hex.padStart(2, '0')}` : `\\u${hex.padStart(4, '0')}`;
}

function writeDoubleQuoted(page, text, { ascii, indent, width }) {
  const characters = [...text];
  const fold = (next) => {
    page.write('\\');
    page.newLine(indent);
    if (next === ' ') page.write('\\');
  };

  page.write('"');
  let followsEscape = false;
  for (const [index, character] of characters.entries()) {
    const inside = index > 0 && index < characters.length - 1;
    const written = escape(character, ascii);
    const escaped = written !== character;
    if (inside && !escaped && (character === ' ' || followsEscape) && page.column > width) fold(character);
    page.write(written);
    if (inside && escaped && page.column > width + 1) fold(characters[index + 1]);
    followsEscape = escaped;
  }
  page.write('"');
}

function writeFolded(page, text, { indent, width }) {
  const runs = text.match(/ +|\n+|[^ \n]+/g) ?? [];
  for (const [index, run] of runs.entries()) {
    if (run.startsWith('\n')) page.newLine(indent, run.length + 1);
    else if (run === ' ' && index > 0 && index < runs.length - 1 && page.column > width) page.newLine(indent);
    else page.write(run);
  }
}

export function writeString(page, text, options) {
  if (hasSpecial(text, options.ascii) || / \n|\n /.test(text)) writeDoubleQuoted(page, text, options);
  else if (needsQuotes(text, options.inFlow)) {
    page.write("'");
    writeFolded(page, text.replaceAll("'", "''"), options);
    page.write("'");
  } else writeFolded(page, text, options);
}
