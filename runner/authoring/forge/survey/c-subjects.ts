import { cHarness } from '../drivers/c.ts';
import { hintsOf } from '../inputs/hints.ts';
import type { Subject } from './choose.ts';
import { graphOf, reachable } from './slice.ts';
import type { CCallable, CSurvey, Unit } from './survey.ts';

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
    const harness = cHarness(callable, hintsOf(doc, reached), module);
    return { id, name, module, signature, doc, definition, reached, obstacle: obstacleOf(callable), harness };
  });
  const ids = new Set(callables.map(({ id }) => id));
  const hidden = definitions
    .filter(({ id, kind }) => kind === 'function' && !ids.has(id))
    .map(({ id, signature, doc }) => ({ id, name: id, signature, doc, reached: [], obstacle: 'not public' }));
  return [...offered, ...hidden.map((subject) => ({ ...subject, harness: subject.obstacle }))];
}
