import { createRequire } from 'node:module';
import { Language, type Node, Parser, type Tree } from 'web-tree-sitter';

/**
 * Rust is read as the token trees that macros see, taken from the leaves of tree-sitter's parse. So the body of a macro
 * reads like any other code, and syntax newer than the grammar (`unsafe extern`) hides nothing.
 */
export interface Token {
  kind: 'word' | 'mark' | 'string' | 'group';
  /** A word without `r#`, a string's value, or a group's opening bracket. */
  text: string;
  line: number;
  /** What a group holds. */
  inner: Token[];
}

export interface Parsed {
  tokens: Token[];
  errorLine?: number;
}

/** The parser calls back about every hundred steps. Counting calls, not time, reads a port alike on every machine. */
const MAX_PROGRESS_CALLS = 60_000;
const NONE: Token[] = [];
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', 0: '\0' };

let language: Promise<Language> | undefined;

export function isToken(token: Token | undefined, text: string): boolean {
  return token?.text === text && token.kind !== 'string';
}

/** The parts of a list between its commas. */
export function commaParts(tokens: Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isToken(token, ',')) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

function stringValue(literal: string): string {
  const body = literal.slice(literal.indexOf('"') + 1, literal.lastIndexOf('"'));
  if (/^[bc]?r/.test(literal)) return body;
  return body.replace(/\\(?:x(\w\w)|u\{(\w{1,6})\}|\r?\n\s*|(.))/g, (_, byte?: string, point?: string, other = '') => {
    const code = parseInt(byte ?? point ?? '', 16);
    return code <= 0x10ffff ? String.fromCodePoint(code) : (ESCAPES[other as string] ?? (other as string));
  });
}

function tokensOf(tree: Tree, source: string): Token[] {
  const open: Token[][] = [[]];
  const cursor = tree.walk();
  const add = (type: string): void => {
    const text = source.slice(cursor.startIndex, cursor.endIndex);
    if (text === '') return;
    const line = cursor.startPosition.row + 1;
    const here = open.at(-1);
    if (type.endsWith('string_literal')) here?.push({ kind: 'string', text: stringValue(text), line, inner: NONE });
    else if (/^[([{]$/.test(text)) {
      const inner: Token[] = [];
      here?.push({ kind: 'group', text, line, inner });
      open.push(inner);
    } else if (/^[)\]}]$/.test(text)) open.length = Math.max(1, open.length - 1);
    else {
      const isWord = type !== 'char_literal' && /^[\p{ID_Start}_]/u.test(text);
      here?.push({ kind: isWord ? 'word' : 'mark', text: text.replace(/^r#/, ''), line, inner: NONE });
    }
  };
  for (let more = true; more;) {
    const type = cursor.nodeType;
    if (!/_comment$|^shebang$|^(integer|float)_literal$|^string_content$/.test(type)) {
      if (!type.endsWith('string_literal') && cursor.gotoFirstChild()) continue;
      add(type);
    }
    while (more && !cursor.gotoNextSibling()) more = cursor.gotoParent();
  }
  cursor.delete();
  return open[0] ?? [];
}

function errorLineOf(root: Node): number | undefined {
  if (!root.hasError) return undefined;
  const cursor = root.walk();
  while (cursor.nodeType !== 'ERROR' && cursor.gotoFirstChild()) {
    while (!cursor.currentNode.hasError && cursor.gotoNextSibling());
  }
  const line = cursor.startPosition.row + 1;
  cursor.delete();
  return line;
}

/** A parser for the files of one port. It yields `undefined` once they have used up its allowance of work. */
export async function rustParser(): Promise<(source: string) => Parsed | undefined> {
  language ??= Parser.init().then(() =>
    Language.load(createRequire(import.meta.url).resolve('tree-sitter-rust/tree-sitter-rust.wasm')),
  );
  const rust = await language;
  let calls = 0;
  return (source) => {
    const parser = new Parser().setLanguage(rust);
    const tree = parser.parse(source, null, { progressCallback: () => (calls += 1) > MAX_PROGRESS_CALLS });
    try {
      return tree ? { tokens: tokensOf(tree, source), errorLine: errorLineOf(tree.rootNode) } : undefined;
    } finally {
      tree?.delete();
      parser.delete();
    }
  };
}
