import { createRequire } from 'node:module';
import type { Language, Node } from 'web-tree-sitter';
import type { Files } from '../../specs/files/folder.ts';
import type { Change } from '../../specs/formats/suite.ts';
import { type Forms, type Mutant, SOURCE_ENCODING, type Switch } from './mutant.ts';

/** How one language's syntax tree is read. The kinds of change are the same for all languages. */
export interface Syntax {
  /** The module path of its tree-sitter grammar. */
  grammar: string;
  isFunctionBody(node: Node): boolean;
  /** Whether nothing inside the node may change, as where the language wants a constant. */
  isFixed(node: Node): boolean;
  /** The types of the nodes that join operands with an operator. */
  operations: string[];
  /** What each operator may become. */
  operators: Record<string, string[]>;
  and: string;
  or: string;
  /** The types of the nodes that only negate or bracket a condition. */
  wrappers: string[];
  /** The condition of a node that decides something, and whether it is a loop's. */
  conditionOf(node: Node): { condition: Node | null; isLoop: boolean } | undefined;
  /** Whether evaluating the node has no effect, so that it can be evaluated twice. */
  isPure(node: Node): boolean;
  /** Whether the node defines an operator, so that a changed comparison inside it could call it again. */
  definesOperator(node: Node): boolean;
  /** What a constant may become. In a replacement, `$&` stands for the old text. */
  constantChanges(node: Node): string[];
  /** The node that names the function in a call. */
  calleeOf(node: Node): Node | null | undefined;
  /** Functions that are easily mistaken for each other. */
  similarCalls: [string, string][];
  /** Whether the node is an expression that makes up a statement and is there for its effect. */
  isDroppable(node: Node): boolean;
  /** The replacements that fix a condition's value and that drop a statement. */
  replacements: { true: string; false: string; nothing: string };
  /** The code that behaves as `forms.changed` while the mutant is on, and as `forms.inner` otherwise. */
  switched: (mutant: Mutant, forms: Forms) => string;
}

interface Site {
  kind: Change['kind'];
  expression: Node;
  edit: Node;
  replacement: string;
  switch: Switch;
}

function siteOf(kind: Site['kind'], expression: Node, edit: Node, replacement: string, how: Switch): Site {
  return { kind, expression, edit, replacement, switch: how };
}

const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];
const LITERAL = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|\b(0x[\da-f]+|\d+)/gi;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

function constantsIn(line: string): Mutant['constants'] {
  const unescape = (text: string): string => text.replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter);
  return [...line.matchAll(LITERAL)].map(([, double, single, number]) =>
    number === undefined ? unescape(double ?? single ?? '') : Number(number),
  );
}

function operatorsOf(node: Node, syntax: Syntax): Node[] {
  return syntax.operations.includes(node.type) ? node.children.filter(({ isNamed }) => !isNamed) : [];
}

function isPureComparison(node: Node | null, syntax: Syntax): node is Node {
  if (node === null || !operatorsOf(node, syntax).some(({ type }) => COMPARISONS.includes(type))) return false;
  for (let around = node.parent; around; around = around.parent) if (syntax.definesOperator(around)) return false;
  return syntax.isPure(node);
}

function forced(node: Node, value: 'true' | 'false', syntax: Syntax): Site {
  return siteOf('dropped check', node, node, syntax.replacements[value], `force-${value}`);
}

/** Each part of a compound condition can be left out, which is the same as giving it the neutral value. */
function droppedParts(condition: Node, syntax: Syntax): Site[] {
  const operator = operatorsOf(condition, syntax)[0]?.type;
  const parts = condition.namedChildren.filter(({ type }) => type !== 'comment');
  if (syntax.wrappers.includes(condition.type)) return parts.flatMap((part) => droppedParts(part, syntax));
  if (operator !== syntax.and && operator !== syntax.or) return [];
  return parts.flatMap((part) => [
    ...(operatorsOf(part, syntax)[0]?.type === operator
      ? []
      : [forced(part, operator === syntax.and ? 'true' : 'false', syntax)]),
    ...droppedParts(part, syntax),
  ]);
}

function* sitesAt(node: Node, syntax: Syntax): Generator<Site> {
  for (const edit of operatorsOf(node, syntax)) {
    const kind = COMPARISONS.includes(edit.type) ? 'comparison' : 'operator';
    for (const replacement of syntax.operators[edit.type] ?? []) {
      yield siteOf(kind, node, edit, replacement, isPureComparison(node, syntax) ? 'if-different' : 'always');
    }
  }
  for (const replacement of syntax.constantChanges(node)) {
    const { parent } = node;
    yield isPureComparison(parent, syntax)
      ? siteOf('bound', parent, node, replacement, 'if-different')
      : siteOf('constant', node, node, replacement, 'always');
  }
  const { condition, isLoop } = syntax.conditionOf(node) ?? {};
  if (condition && !isLoop) yield forced(condition, 'false', syntax);
  if (condition) yield* droppedParts(condition, syntax);

  const callee = syntax.calleeOf(node);
  for (const [one, other] of callee ? syntax.similarCalls : []) {
    if (callee?.text !== one && callee?.text !== other) continue;
    yield siteOf('swapped call', node, callee, callee.text === one ? other : one, 'always');
  }
  if (syntax.isDroppable(node)) yield siteOf('dropped statement', node, node, syntax.replacements.nothing, 'statement');
}

/** Coverage puts a statement that spans several lines on its first, so a node counts as reached if that line is. */
function* reachedSites(root: Node, syntax: Syntax, lines: ReadonlySet<number>): Generator<Site> {
  const sorted = [...lines].sort((a, b) => a - b);
  const waiting = [{ node: root, isInFunction: false, statementLine: 0 }];
  for (let entry; (entry = waiting.pop());) {
    const { node } = entry;
    const [first, last] = [node.startPosition.row + 1, node.endPosition.row + 1];
    const statementLine = /statement$|declaration$|clause$/.test(node.type) ? first : entry.statementLine;
    const isReached = lines.has(first) || lines.has(statementLine);
    if (syntax.isFixed(node) || !(isReached || sorted.some((line) => line > first && line <= last))) continue;
    const isInFunction = entry.isInFunction || syntax.isFunctionBody(node);
    if (isInFunction && isReached) yield* sitesAt(node, syntax);
    for (const child of node.namedChildren.toReversed()) waiting.push({ node: child, isInFunction, statementLine });
  }
}

function rangeOf({ startIndex, endIndex }: Node): Change['edit'] {
  return { start: startIndex, end: endIndex };
}

let started: Promise<void> | undefined;
const grammars = new Map<string, Promise<Language>>();

/** Every mutant that can be made on the given lines of each file, in the order of the source. */
export async function findMutants(
  syntax: Syntax,
  files: Files,
  linesOf: (file: string) => ReadonlySet<number>,
): Promise<Mutant[]> {
  const { Language, Parser } = await import('web-tree-sitter');
  await (started ??= Parser.init());
  const language =
    grammars.get(syntax.grammar) ?? Language.load(createRequire(import.meta.url).resolve(syntax.grammar));
  grammars.set(syntax.grammar, language);
  const parser = new Parser().setLanguage(await language);
  const mutants: Mutant[] = [];
  for (const [file, bytes] of files) {
    const text = bytes.toString(SOURCE_ENCODING);
    const [tree, lines] = [parser.parse(text), text.split('\n')];
    for (const { expression, edit, ...site } of tree ? reachedSites(tree.rootNode, syntax, linesOf(file)) : []) {
      const { row } = expression.startPosition;
      // A switch repeats its expression, which would move the lines after it if it spanned several.
      if (expression.endPosition.row !== row || expression.hasError) continue;
      mutants.push({
        ...{ id: mutants.length, file, line: row + 1, ...site, constants: constantsIn(lines[row] ?? '') },
        ...{ expression: rangeOf(expression), edit: rangeOf(edit) },
      });
    }
    tree?.delete();
  }
  parser.delete();
  return mutants;
}
