/** A comment, or a string with its prefix. One that is never closed runs to the end of its line, or of the text. */
const LITERAL = /#[^\n]*|(?:(?<![\p{ID_Continue}])([A-Za-z]{1,2}))?("""|'''|"|')/gu;

const IDENTIFIER = /(?<![\p{ID_Continue}])[\p{ID_Start}_][\p{ID_Continue}]*/gu;

interface Literal {
  start: number;
  end: number;
  kind: 'comment' | 'string' | 'format';
}

function stringEnd(text: string, from: number, quote: string): number {
  for (let at = from; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text.startsWith(quote, at)) return at + quote.length;
    else if (text[at] === '\n' && quote.length === 1) return at;
  }
  return text.length;
}

function literalsOf(text: string): Literal[] {
  const [literals, pattern] = [[] as Literal[], new RegExp(LITERAL)];
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const [, word = '', quote] = match;
    // In `if"a"` the letters are a keyword, not a prefix.
    const prefix = /^[rbuft]*$/i.test(word) ? word : '';
    if (quote !== undefined) pattern.lastIndex = stringEnd(text, pattern.lastIndex, quote);
    const kind = quote === undefined ? 'comment' : /[ft]/i.test(prefix) ? 'format' : 'string';
    literals.push({ start: match.index + word.length - prefix.length, end: pattern.lastIndex, kind });
  }
  return literals;
}

/** The text at the same length, with each comment turned into spaces and each string into a run of `"`. */
export function withoutLiterals(text: string): string {
  let [masked, at] = ['', 0];
  for (const { start, end, kind } of literalsOf(text)) {
    masked += text.slice(at, start) + (kind === 'comment' ? ' ' : '"').repeat(end - start);
    at = end;
  }
  return masked + text.slice(at);
}

/** A statement, or the head of a block. It may span lines. */
export interface LogicalLine {
  /** Where its first line starts, and where its last one ends. */
  start: number;
  end: number;
  indent: string;
  /** From `start` to `end`, without literals. */
  code: string;
}

/** Splits any text into statements. It never fails, since a model's reply is seldom valid Python from end to end. */
export function logicalLines(text: string): LogicalLine[] {
  const masked = withoutLiterals(text);
  const lines: LogicalLine[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of `${masked}\n`.matchAll(/\\\n(?!$)|[\n()[\]{}]/g)) {
    if ('([{'.includes(mark)) depth++;
    else if (')]}'.includes(mark)) depth = Math.max(0, depth - 1);
    if (mark !== '\n') continue;
    // No bracket can hold a `def`, so one that is left open before it does not swallow it.
    const isLast = index === masked.length || /^\s*(async\s+)?def\s/.test(masked.slice(index + 1, index + 80));
    if (depth > 0 && !isLast) continue;
    const code = masked.slice(start, index);
    if (code.trim() !== '') lines.push({ start, end: index, indent: /^[ \t]*/.exec(code)?.[0] ?? '', code });
    [start, depth] = [index + 1, 0];
  }
  return lines;
}

/** Every identifier of a text, including keywords, attributes and the fields of f-strings. */
export function identifiersOf(text: string): Set<string> {
  const fields = literalsOf(text)
    .filter(({ kind }) => kind === 'format')
    .flatMap(
      ({ start, end }) =>
        text
          .slice(start, end)
          .replaceAll('{{', '')
          .match(/\{[^{}]*/g) ?? [],
    );
  return new Set([text, ...fields].map(withoutLiterals).join('\n').match(IDENTIFIER));
}

/** Swaps the indentation `from` for `to` on each line. Strings that span lines keep their value. */
export function reindent(text: string, from: string, to: string): string {
  const masked = withoutLiterals(text);
  return text.replace(/(?<![^\n])[^\n]+/g, (line, at: number) =>
    (at === 0 || masked[at - 1] === '\n') && line.startsWith(from) ? to + line.slice(from.length) : line,
  );
}
