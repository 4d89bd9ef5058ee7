import { type Options, parse, type Program, tokenizer, tokTypes, type Token } from 'acorn';
import { messageOf } from '../../../../specs/errors.ts';
import type { Allowance } from '../../allowance.ts';

/** `either` is a `.js` file without a package type, which Node tells by its syntax. */
export type Format = 'module' | 'commonjs' | 'either';

export interface Failure {
  offset: number;
  message: string;
  /** The parser gave up, which says nothing against the code. */
  exhausted: boolean;
}

/** The most tokens that are parsed for one port. Each takes up to 400 bytes of memory until its file is done. */
export const MAX_TOKENS = 1_000_000;

function parseAs(text: string, sourceType: Options['sourceType'], allowance: Allowance): Program | Failure {
  const onToken = (): void => {
    if (!allowance.step()) throw new RangeError('Too large to parse');
  };
  for (;;) {
    try {
      return parse(text, { ecmaVersion: 'latest', sourceType, onToken });
    } catch (error) {
      const message = messageOf(error).replace(/ \(\d+:\d+\)$/, '');
      const { pos } = error as { pos?: number };
      const [offset, exhausted] = [pos ?? 0, pos === undefined || message.includes('stack space')];
      if (exhausted || !/^assert\s*[{/]/.test(text.slice(offset))) return { offset, message, exhausted };
      // Node 20 runs `import … assert {…}`, which acorn knows only by its later name.
      text = `${text.slice(0, offset)}with  ${text.slice(offset + 'assert'.length)}`;
    }
  }
}

export function parseProgram(text: string, format: Format, allowance: Allowance): Program | Failure {
  if (format !== 'either') return parseAs(text, format, allowance);
  const script = parseAs(text, 'commonjs', allowance);
  if ('body' in script) return script;
  const module = parseAs(text, 'module', allowance);
  return 'body' in module || module.offset >= script.offset ? module : script;
}

/** The imports of a text that has no syntax tree, from its tokens alone, up to the first that cannot be read. */
export function importsByToken(text: string): { specifier: string; offset: number }[] {
  const found = [];
  let before = ['', '', ''];
  try {
    for (const token of tokenizer(text, { ecmaVersion: 'latest' })) {
      const { type, start, value } = token as Token & { value: unknown };
      const [third, second, last] = before;
      const isCall = last === '(' && second === 'import' && third !== '.';
      if (type === tokTypes.string && (isCall || ((last === 'from' || last === 'import') && second !== '.'))) {
        found.push({ specifier: String(value), offset: start });
      }
      before = [second ?? '', last ?? '', type === tokTypes.name ? String(value) : type.label];
    }
  } catch {
    // The parse error is on record already.
  }
  return found;
}
