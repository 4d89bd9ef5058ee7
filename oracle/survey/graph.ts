import type { Json } from './shape.ts';
import type { Definition } from './survey.ts';

/** About 6,000 tokens. */
const MAX_CHARACTERS = 24_000;

export type Graph = ReadonlyMap<string, Definition>;

export function graphOf(definitions: Definition[]): Graph {
  return new Map(definitions.map((definition) => [definition.id, definition]));
}

/** The named definitions and all that they need, nearest first. */
export function reachable(graph: Graph, ids: string[]): Definition[] {
  const seen = new Set(ids);
  for (const id of seen) graph.get(id)?.uses.forEach((use) => seen.add(use));
  return [...seen].flatMap((id) => graph.get(id) ?? []);
}

function isInside(inner: Definition, outer: Definition): boolean {
  return outer.kind === 'class' && inner.id.startsWith(`${outer.id}.`);
}

/** The first definition with as many of the others as fit, each after what it uses. */
export function sliceOf(reached: Definition[]): Definition[] {
  let room = MAX_CHARACTERS;
  const fitting = new Map<string, Definition>();
  for (const [index, whole] of reached.entries()) {
    // A class would repeat its methods, which are here on their own if they matter.
    const part = reached.some((other) => isInside(other, whole)) ? { ...whole, source: whole.signature } : whole;
    if (index > 0 && part.source.length > room) continue;
    room -= part.source.length;
    fitting.set(part.id, part);
  }
  const ordered: Definition[] = [];
  const place = (id: string): void => {
    const part = fitting.get(id);
    if (!part) return;
    fitting.delete(id);
    part.uses.forEach(place);
    ordered.push(part);
  };
  reached.forEach(({ id }) => place(id));
  return ordered;
}

const MAX_HINTS = 120;

/** Values that a function is likely to tell apart: what its documentation quotes, and the literals of its slice. */
export function hintsOf(doc: string, reached: Definition[]): Json[] {
  const quoted = [...doc.matchAll(/(?<!\w)(["'`])([^"'`\n]{1,60})\1/g)].map(([, , text = '']) => text);
  const literals = reached.flatMap((definition) => definition.literals);
  const numbers = [...doc.matchAll(/\b\d{1,15}\b/g)].map(Number);
  return [...new Set([...quoted, ...literals, ...numbers])].slice(0, MAX_HINTS);
}
