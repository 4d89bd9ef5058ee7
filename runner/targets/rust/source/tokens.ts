import { createRequire } from 'node:module';
import { Language, type Node, Parser, type Tree } from 'web-tree-sitter';
import { Allowance } from '../../allowance.ts';

/**
 * Rust is read as the token trees that macros see, taken from the leaves of tree-sitter's parse. So the body of a macro
 * reads like any other code, and syntax newer than the grammar (`unsafe extern`) hides nothing.
 */
export interface Token {
  kind: 'word' | 'mark' | 'string' | 'group';
  /** A word, a string's value, or a group's opening bracket. */
  text: string;
  line: number;
  /** What a group holds. */
  inner: Token[];
}

export interface Parsed {
  tokens: Token[];
  errorLine?: number;
}

/** The most steps of parsing for one port. A step is a hundred of the parser's operations, or a chunk of text that it reads. */
const MAX_STEPS = 80_000;
const CHUNK = 4096;
/** `r#name` is `name`, unless that would read as one of the keywords that matter here. */
const NEEDLESS_RAW = /^r#(?!(as|const|enum|extern|fn|mod|static|struct|trait|type|unsafe|use)$)/;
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
      const name = type === 'metavariable' ? text.slice(1) : text.replace(NEEDLESS_RAW, '');
      if (type === 'metavariable') here?.push({ kind: 'mark', text: '$', line, inner: NONE });
      const isWord = type !== 'char_literal' && /^[\p{ID_Start}_]/u.test(name);
      here?.push({ kind: isWord ? 'word' : 'mark', text: name, line, inner: NONE });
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

/** A chunk never ends inside a surrogate pair, which the parser would take for two characters. */
function chunkAt(source: string, index: number): string {
  const isSplit = (source.codePointAt(index + CHUNK - 1) ?? 0) > 0xffff;
  return source.slice(index, index + CHUNK + Number(isSplit));
}

/** A parser for the files of one port. It yields `undefined` once they have used up its allowance of work. */
export async function rustParser(): Promise<(source: string) => Parsed | undefined> {
  language ??= Parser.init().then(() =>
    Language.load(createRequire(import.meta.url).resolve('tree-sitter-rust/tree-sitter-rust.wasm')),
  );
  const rust = await language;
  const allowance = new Allowance(MAX_STEPS);
  return (source) => {
    const parser = new Parser().setLanguage(rust);
    let isCut = false;
    const stops = (): boolean => (isCut ||= !allowance.step());
    const read = (index: number): string => (stops() ? '' : chunkAt(source, index));
    const tree = parser.parse(read, null, { progressCallback: stops });
    try {
      return tree && !isCut ? { tokens: tokensOf(tree, source), errorLine: errorLineOf(tree.rootNode) } : undefined;
    } finally {
      tree?.delete();
      parser.delete();
    }
  };
}
