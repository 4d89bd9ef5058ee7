import type { Definition } from '../../../specs/suite/function.ts';
import { type LogicalLine, logicalLines } from './mask.ts';

const HEAD = /^\s*(?:async\s+)?(def|class)\s+([\p{ID_Continue}]+)/u;
const CLAUSE = /^(elif|else|except|finally)\b/;

function colonOf({ start, end, code }: LogicalLine): number {
  let depth = 0;
  for (const { 0: mark, index } of code.matchAll(/[()[\]{}:]/g)) {
    if (mark === ':' && depth === 0) return start + index + 1;
    if (mark !== ':') depth += '([{'.includes(mark) ? 1 : -1;
  }
  return end;
}

/** Indented comments after a body may describe it, so they are cut out along with it. */
function withTrailingComments(text: string, end: number, indent: string): number {
  const trailing = new RegExp(`(?:(?:\\n[ \\t]*)*\\n${indent}[ \\t]+#[^\\n]*)*`, 'y');
  trailing.lastIndex = end;
  return end + (trailing.exec(text)?.[0].length ?? 0);
}

/** Every `def` of a text, in order. */
export function definitionsOf(text: string): Definition[] {
  const lines = logicalLines(text);
  const definitions: Definition[] = [];
  let scopes: { name: string; depth: number }[] = [];
  let [outerStart, decoratedStart, isDecorated] = [0, 0, false];
  for (const [index, line] of lines.entries()) {
    const { start, indent, code } = line;
    if (!isDecorated) decoratedStart = start;
    if (indent === '' && !CLAUSE.test(code)) outerStart = decoratedStart;
    isDecorated = code.trimStart().startsWith('@');
    scopes = scopes.filter(({ depth }) => depth < indent.length);
    const [, keyword, own] = HEAD.exec(code) ?? [];
    if (own === undefined) continue;
    scopes.push({ name: own, depth: indent.length });
    if (keyword === 'class') continue;

    let last = index;
    while ((lines[last + 1]?.indent.length ?? 0) > indent.length) last++;
    const first = last > index ? lines[index + 1] : undefined;
    const signatureEnd = colonOf(line);
    const promptEnd = first && /^[\s"]+$/.test(first.code) ? first.start + first.code.trimEnd().length : signatureEnd;
    const end = withTrailingComments(text, lines[last]?.end ?? line.end, indent);
    const name = scopes.map((scope) => scope.name).join('.');
    definitions.push({ name, indent, outerStart, decoratedStart, start, signatureEnd, promptEnd, end });
  }
  return definitions;
}

export function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** Finds the last definition of a name, as Python would, unless `line` is that of another one's `def` or decorator. */
export function findDefinition(text: string, name: string, line?: number): Definition | undefined {
  const isAtLine = ({ decoratedStart, start }: Definition): boolean =>
    line === undefined || (lineAt(text, decoratedStart) <= line && line <= lineAt(text, start));
  return definitionsOf(text).findLast((definition) => definition.name === name && isAtLine(definition));
}

/** A function's name without its class: `feed` for `Parser.feed`. */
export function ownName(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}
