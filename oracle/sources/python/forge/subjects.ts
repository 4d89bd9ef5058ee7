import { type Graph, graphOf, reachable, sliceOf } from '../../../survey/graph.ts';
import type { Definition, FunctionDraft, Subject } from '../../../survey/survey.ts';
import { derivePythonDriver } from './driver.ts';
import type { PythonSurvey } from './survey.ts';

const ownerOf = (graph: Graph, { id }: Definition): Definition | undefined => {
  const owner = graph.get(id.slice(0, id.lastIndexOf('.')));
  return owner?.kind === 'class' ? owner : undefined;
};

/** What a function uses directly, each whole. A member comes inside its class, with the others that are used. */
function contextOf(graph: Graph, target: Definition): string[] {
  const own = ownerOf(graph, target);
  const direct = [...target.uses, ...(own?.uses ?? [])].flatMap((id) => graph.get(id) ?? []);
  const variables = reachable(graph, target.uses).filter(
    ({ id, kind }) => kind === 'variable' && direct.some((each) => each.kind === 'variable' && each.uses.includes(id)),
  );
  const used = sliceOf([target, ...new Set([...variables, ...direct])]).filter(({ id }) => id !== target.id);
  const owners = new Set(used.flatMap((part) => ownerOf(graph, part) ?? []));
  const classes = [...owners].map((owner) => {
    const members = used.filter((part) => ownerOf(graph, part) === owner);
    return `${owner.signature}\n${members.map(({ source }) => source).join('\n\n')}`;
  });
  const isShownAsClass = ({ id }: Definition): boolean => id === own?.id || [...owners].some((each) => each.id === id);
  const plain = used.filter((part) => !ownerOf(graph, part) && !isShownAsClass(part));
  const dedented = ({ source }: Definition): string =>
    source.replace(new RegExp(`^${/^[ \t]*/.exec(source)?.[0]}`, 'gm'), '');
  return [...new Set([...plain.map(dedented), ...classes])];
}

function draftOf({ modules }: PythonSurvey, graph: Graph, target: Definition): FunctionDraft {
  const { name = '', text = '', imports = [] } = modules.find(({ file }) => file === target.file) ?? {};
  const slice = [...imports, ...contextOf(graph, target)];
  return { module: name, name: target.id.slice(name.length + 1), moduleSource: text, slice };
}

/** Every function and method of the library. */
export function pythonSubjects(survey: PythonSurvey): Subject[] {
  const graph = graphOf(survey.definitions);
  const callables = new Map(survey.callables.map((callable) => [callable.id, callable]));
  return survey.definitions
    .filter(({ kind }) => kind === 'function')
    .map((definition) => {
      const { id, signature, doc } = definition;
      const callable = callables.get(id);
      const known = { id, signature, doc, definition };
      if (!callable) return { ...known, name: id, reached: [], obstacle: 'not public', derived: 'not public' };
      const reached = reachable(graph, [id, ...(callable.receiver ? [callable.receiver.id] : [])]);
      return {
        ...known,
        name: callable.name,
        module: callable.module,
        reached,
        obstacle: callable.isAsync ? 'asynchronous' : undefined,
        derived: derivePythonDriver(callable, reached, survey.calls),
        functionDraft: () => draftOf(survey, graph, definition),
      };
    });
}
