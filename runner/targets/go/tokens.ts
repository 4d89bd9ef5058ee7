export interface Token {
  kind: 'word' | 'string' | 'mark' | 'comment';
  /** A string's value, or else the token as it is written. */
  text: string;
  offset: number;
}

/** Finds where the next token starts. Numbers are matched only so that their letters are not taken for words. */
const START = /([\p{L}_][\p{L}\p{Nd}_]*)|(\d[\w.]*)|\/[/*]|\S/gu;

const ESCAPE = /\\(?:x(\w{2})|u(\w{4})|U(\w{8})|([0-7]{3})|(.))/g;

/** An import's path may be written with escapes, as in `"os/\x65xec"`. */
function unescaped(body: string): string {
  return body.replace(ESCAPE, (whole, x?: string, u?: string, long?: string, octal?: string) => {
    const code = octal === undefined ? parseInt(x ?? u ?? long ?? '', 16) : parseInt(octal, 8);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
  });
}

/** The offset of the quote that closes a string or a rune, or of the end of its line if none does. */
function closingQuote(source: string, from: number, quote: string): number {
  let at = from;
  while (at < source.length && source[at] !== quote && source[at] !== '\n') at += source[at] === '\\' ? 2 : 1;
  return at;
}

/**
 * The tokens of any text, in one pass. Go has no macros and loads nothing at run time, so its imports, its directives
 * and the names after each package's name are all that the audit needs, and no syntax tree is built.
 */
export function* tokensOf(source: string): Generator<Token> {
  const start = new RegExp(START);
  for (let match = start.exec(source); match !== null; match = start.exec(source)) {
    const { 0: text, 1: word, 2: number, index: offset } = match;
    const from = start.lastIndex;
    const upTo = (closer: string): string => {
      const end = closer === '"' || closer === "'" ? closingQuote(source, from, closer) : source.indexOf(closer, from);
      start.lastIndex = end < 0 ? source.length : end + closer.length;
      return source.slice(from, end < 0 ? undefined : end);
    };
    if (text === '//') yield { kind: 'comment', text: `//${upTo('\n').trimEnd()}`, offset };
    else if (text === '/*') upTo('*/');
    else if (text === "'") upTo("'");
    else if (text === '"') yield { kind: 'string', text: unescaped(upTo('"')), offset };
    else if (text === '`') yield { kind: 'string', text: upTo('`').replaceAll('\r', ''), offset };
    else if (number === undefined) yield { kind: word === undefined ? 'mark' : 'word', text, offset };
  }
}
