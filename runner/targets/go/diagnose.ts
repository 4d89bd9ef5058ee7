import type { Diagnosis } from '../../../specs/results/attempt.ts';
import { diagnosis, likelyMeant, unavailable, unfinishedBuild } from '../advice.ts';
import type { Place, PortGraph } from '../graph.ts';
import { ownFile } from '../places.ts';
import { plain, quoted } from '../quoted.ts';
import { isStandard } from './module.ts';

interface BuildError extends Partial<Place> {
  message: string;
}

const LOCATED = /^([^\s:][^:\n]*):(\d+)(?::\d+)?: (.*)/gm;
const UNDEFINED = /^undefined: (?:(\w+)\.)?(\w+)/;
/** These are the errors about names, beside a plain `undefined`. */
const REFERENCE = /^(name \w+ not exported|\w+ redeclared|.* undefined \(.*unexported|import ".*" is a program)/;
const UNLOCATED_REFERENCE =
  /import cycle not allowed|function main is undeclared|found packages |no Go files|no program|constraints exclude/;
const MAX_ERRORS = 50;

function errorsIn(graph: PortGraph, log: string): BuildError[] {
  return [...log.slice(0, 2 ** 16).matchAll(LOCATED)].slice(0, MAX_ERRORS).map(([, path = '', line, message = '']) => {
    const file = path === 'go.mod' ? path : ownFile(graph, path);
    return { message, ...(file !== undefined && { file, line: Number(line) }) };
  });
}

function missingImport({ external, internal }: PortGraph, error: BuildError): Diagnosis | undefined {
  const isNamed = ({ file, line, name }: Place & { name: string }): boolean =>
    file === error.file && line === error.line && error.message.includes(name);
  const own = internal.unresolved.find(isNamed);
  if (own) {
    const advice =
      'Import a folder of the port by the module’s name and its path, as in `port/lexer` without a `go.mod`.';
    return diagnosis('internal-reference', own, `${quoted(own.name)} leads to no package of the port. ${advice}`);
  }
  const foreign =
    /is not in std|cannot find|no required module|not allowed/.test(error.message) && external.used.find(isNamed);
  return foreign ? unavailable(foreign.name, foreign) : undefined;
}

function brokenReference({ external, internal }: PortGraph, error: BuildError): Diagnosis | undefined {
  const [, qualifier, name] = UNDEFINED.exec(error.message) ?? [];
  const declared = [...internal.modules.values()].flat();
  if (name === undefined) {
    const type = /undefined \(type \*?(?:\w+\.)?(\w+)/.exec(error.message)?.[1] ?? '';
    if (!REFERENCE.test(error.message) && !declared.includes(type)) return undefined;
    return diagnosis(
      'internal-reference',
      error,
      `A reference does not resolve (${plain(error.message, 400)}). Define the name once, export it, or correct it.`,
    );
  }
  const library = external.used.find(
    (use) => use.file === error.file && use.name.endsWith(`.${name}`) && use.line === error.line,
  );
  if (qualifier !== undefined && library) {
    return diagnosis(
      'external-dependency',
      error,
      `The standard library has no ${quoted(library.name)}. Use what it has, or write it yourself.`,
    );
  }
  const meant = likelyMeant(
    name,
    declared.filter((other) => other !== name),
  );
  const advice = isStandard(name)
    ? 'Import its package.'
    : meant
      ? `Did you mean ${quoted(meant)}?`
      : 'Define it, import it, or correct its spelling.';
  return diagnosis('internal-reference', error, `${quoted(name)} is not defined. ${advice}`);
}

/** Joins the messages of `go build` with the graph. */
export function diagnoseBuild(graph: PortGraph, log: string): Diagnosis {
  const errors = errorsIn(graph, log);
  const [first] = errors;
  if (first === undefined) {
    const said = log
      .slice(0, 2000)
      .replace(/^#.*\n/gm, '')
      .trim();
    if (said === '') return unfinishedBuild();
    return diagnosis(
      UNLOCATED_REFERENCE.test(said) ? 'internal-reference' : 'compile',
      undefined,
      `The build failed: ${plain(said, 400)}`,
    );
  }
  const found = errors.flatMap((error) => missingImport(graph, error) ?? brokenReference(graph, error) ?? []);
  return (
    found.find(({ cause }) => cause === 'external-dependency') ??
    found[0] ??
    diagnosis('compile', first, `The port does not compile (${plain(first.message, 400)}). Fix this error first.`)
  );
}

/** A frame of a panic's trace reads `<tab>/port/main.go:12 +0x1d`. */
export function stackFrame(text: string): { path: string; line: number } | undefined {
  const [, path, line] = /^\t([^:]+\.go):(\d+)(?: |$)/.exec(text) ?? [];
  return path === undefined ? undefined : { path, line: Number(line) };
}
