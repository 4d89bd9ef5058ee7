import { graphOf, hintsOf, reachable } from '../../../survey/graph.ts';
import type { Json } from '../../../survey/shape.ts';
import type { DerivedDriver, Subject } from '../../../survey/survey.ts';
import { cDriver } from './driver.ts';
import { classify, type CParameter, isText, numberShape } from './parameters.ts';
import type { CCallable, CSurvey, Unit } from './survey.ts';
import { cUsage } from './usage.ts';

/** The files that can be linked into one driver, and why each of the others cannot. */
export function linkable(units: Unit[]): { kept: Unit[]; problems: string[] } {
  const kept: Unit[] = [];
  const problems: string[] = [];
  for (const unit of units) {
    const twin = kept.find(({ defines }) => defines.some((name) => unit.defines.includes(name)));
    if (unit.defines.includes('main')) problems.push(`${unit.file} is left out: it is a program`);
    else if (unit.error !== null) problems.push(`${unit.file} is left out: ${unit.error}`);
    else if (twin) problems.push(`${unit.file} is left out: it defines a name that ${twin.file} does`);
    else kept.push(unit);
  }
  return { kept, problems };
}

export interface Access {
  /** The operand of `#include` for a header. */
  includeOf: (header: string) => string;
  obstacleOf: (callable: CCallable) => string | undefined;
}

/** Every function of the library. */
export function cSubjects({ definitions, callables }: CSurvey, { includeOf, obstacleOf }: Access): Subject[] {
  const graph = graphOf(definitions);
  const offered = callables.map((callable): Subject => {
    const { id, name, signature, header } = callable;
    const definition = graph.get(id);
    const doc = callable.doc.length >= (definition?.doc.length ?? 0) ? callable.doc : (definition?.doc ?? '');
    const reached = reachable(graph, [id]);
    const module = header === null ? undefined : includeOf(header);
    const derived = deriveCDriver(callable, hintsOf(doc, reached), module);
    return { id, name, module, signature, doc, definition, reached, obstacle: obstacleOf(callable), derived };
  });
  const ids = new Set(callables.map(({ id }) => id));
  const hidden = definitions
    .filter(({ id, kind }) => kind === 'function' && !ids.has(id))
    .map(({ id, signature, doc }) => ({ id, name: id, signature, doc, reached: [], obstacle: 'not public' }));
  return [...offered, ...hidden.map((subject) => ({ ...subject, derived: subject.obstacle }))];
}

function argumentOf({ role }: CParameter, value: Json | undefined): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value).replace(/[[\]"]/g, '');
  return role === 'buffer' ? Buffer.from(text, 'latin1').toString('hex') : text;
}

/** A driver that takes plain arguments and prints a line for each result, or why there can be none. */
export function deriveCDriver(callable: CCallable, hints: Json[], include?: string): DerivedDriver | string {
  if (callable.isVariadic) return 'takes a type without a written form: ...';
  const parameters = classify(callable);
  if (typeof parameters === 'string') return parameters;
  const { returns } = callable;
  const isPrintable = returns.kind === 'pointer' ? isText(returns.to) : numberShape(returns) !== undefined;
  if (returns.kind !== 'void' && !isPrintable) return `returns a type without a written form: ${returns.written}`;
  if (returns.kind === 'void' && !parameters.some(({ isWritten }) => isWritten)) return 'returns nothing';
  const read = parameters.filter(({ shape }) => shape);
  if (read.length === 0) return 'takes no arguments';
  // A character literal is a number to C.
  const codes = hints.flatMap((hint) => (typeof hint === 'string' && hint.length === 1 ? [hint.charCodeAt(0)] : []));
  return {
    driver: cDriver(callable, parameters, include),
    fields: read.map(({ name, shape }) => ({
      name,
      shapes: shape ? [shape] : [],
      isOptional: false,
      hints: [...hints, ...codes],
    })),
    seeds: [],
    encode: (call) => ({ args: read.map((each) => argumentOf(each, call[each.name])), stdin: Buffer.alloc(0) }),
    usage: () => cUsage(callable, parameters),
  };
}
