import { readFileSync } from 'node:fs';
import process from 'node:process';
import { escapeIdentifier } from './escape.mjs';
import { compileSelector } from './parser.mjs';
import { SelectorError } from './scanner.mjs';
import { Element } from './tree.mjs';

const { tree, queries, xml = false, namespaces, custom } = JSON.parse(readFileSync(0, 'utf8'));
const root = new Element(tree, xml);
const elements = [root, ...root.descendants];

const numberOf = (element) => (element ? elements.indexOf(element) : null);

// In these functions, an undefined target is the document.
const FUNCTIONS = {
  select(matches, target, limit) {
    const found = (target?.descendants ?? elements).filter(matches);
    return (limit > 0 ? found.slice(0, limit) : found).map(numberOf);
  },
  select_one: (matches, target) => numberOf((target?.descendants ?? elements).find(matches)),
  match: (matches, target) => target !== undefined && matches(target),
  closest: (matches, target) => numberOf(target && [target, ...target.ancestors].find(matches)),
  filter: (matches, target) => (target?.children ?? [root]).filter(matches).map(numberOf),
};

function evaluate([name, text, at, limit]) {
  if (name === 'escape') return escapeIdentifier(text);
  const matcher = compileSelector(text, namespaces, custom);
  if (Array.isArray(at)) return at.filter((number) => matcher(elements[number], elements[number]));
  const target = elements[at];
  return FUNCTIONS[name]((element) => matcher(element, target ?? root), target, limit);
}

function answer(query) {
  try {
    return JSON.stringify(evaluate(query));
  } catch (error) {
    if (error instanceof SelectorError) return 'error';
    throw error;
  }
}

process.stdout.write(queries.map((query) => `${answer(query)}\n`).join(''));
