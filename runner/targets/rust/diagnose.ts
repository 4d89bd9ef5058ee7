import type { Diagnosis } from '../../../specs/results/attempt.ts';
import type { PortGraph, Use } from '../graph.ts';
import { plain, quoted } from '../quoted.ts';
import { diagnosis, likelyMeant, missingExport, missingFile, stemOf, unavailable, unfinishedBuild } from '../advice.ts';
import { type BuildError, errorsIn } from './build-log.ts';

const NO_CRATE = ['E0432', 'E0433', 'E0463', 'E0658'];
/** Names that do not resolve, files that are missing or doubled, items that are private, and no `main`. */
const REFERENCE_CODES =
  /^E0(364|365|405|411|412|422|423|425|426|430|431|432|433|531|532|573|574|576|583|601|603|616|624|659|761)$/;
const REFERENCE_MESSAGES = /^(cannot find (derive )?macro|couldn't read|couldn't find file|circular modules)/;
/** These modules of `std` look like crates to rustc when their `use std::…` is missing. */
const STANDARD_MODULES =
  /^(any|array|ascii|borrow|boxed|cell|cmp|collections|convert|env|error|f32|f64|ffi|fmt|fs|hash|hash_map|btree_map|hint|io|iter|marker|mem|mpsc|net|num|ops|os|panic|path|process|ptr|rc|result|slice|string|sync|thread|time|vec)$/;

function described({ code, message, notes }: BuildError): string {
  return plain(`${code && `${code}: `}${[message, ...notes].join('; ')}`, 400);
}

/** A path's first name that nothing declares is a crate, unless the port or `std` has a module much like it. */
function unknownName(graph: PortGraph, error: BuildError): Diagnosis | undefined {
  const isNamed = ({ name, line }: Use): boolean =>
    error.message.includes('rustc_private') ? line === error.line : error.message.split(/`|::/).includes(name);
  if (!NO_CRATE.includes(error.code)) return undefined;
  const use = graph.external.used.find((use) => use.origin === 'unknown' && use.file === error.file && isNamed(use));
  if (use === undefined) return undefined;
  const place = { ...use, line: error.line };
  const name = quoted(use.name);
  const file = likelyMeant(
    use.name,
    [...graph.sources.keys()].filter((path) => path !== graph.entry),
    stemOf,
  );

  if (file !== undefined && (stemOf(file) === use.name || use.name.length > 3)) {
    const advice = graph.internal.modules.has(file)
      ? 'Reach it by its path from `crate::`.'
      : `Declare it with ${quoted(`mod ${stemOf(file)};`)}.`;
    return diagnosis(
      'internal-reference',
      place,
      `${name} is not in scope, but the port has ${quoted(file)}. ${advice}`,
    );
  }
  if (STANDARD_MODULES.test(use.name))
    return diagnosis('internal-reference', place, `${name} is not in scope. Import it from \`std\`.`);
  const isSlip = error.notes.some((note) => note.includes('module with a similar name') && !/`(std|core)`/.test(note));
  return isSlip ? undefined : unavailable(use.name, place);
}

/** A missing method is a type error, unless the type is the port's own or only a `use` of its trait is lacking. */
function isMissingMember({ internal }: PortGraph, { code, message, notes }: BuildError): boolean {
  if (code !== 'E0599') return false;
  const type = /^no .* named .* found for .*?`(?:&(?:mut )?)*(?:\w+::)*(\w+)/.exec(message)?.[1] ?? '';
  const isOwn = [...internal.modules.values()].some((names) => names.includes(type));
  return isOwn || notes.some((note) => /trait.* not in scope/.test(note));
}

function brokenReference(graph: PortGraph, error: BuildError): Diagnosis | undefined {
  const isReference = REFERENCE_CODES.test(error.code) || REFERENCE_MESSAGES.test(error.message);
  if (!isReference && !isMissingMember(graph, error)) return undefined;
  const known = graph.internal.unresolved.find(
    ({ kind, file, line, name }) =>
      kind !== 'name' && file === error.file && line === error.line && error.message.includes(stemOf(name)),
  );
  if (known) return known.kind === 'file' ? missingFile(known) : missingExport(known);
  return diagnosis(
    'internal-reference',
    error,
    `A reference does not resolve (${described(error)}). Define or import the item, make it \`pub\`, or correct its name.`,
  );
}

/** Cargo reports on manifests in plain text, and a build that was stopped reports nothing. */
function withoutErrors({ internal }: PortGraph, log: string): Diagnosis {
  const missing = internal.unresolved.find(({ kind, file }) => kind === 'file' && file === 'Cargo.toml');
  if (missing) return missingFile(missing);
  const invalid = internal.parseErrors.find(({ file }) => file.endsWith('Cargo.toml'));
  if (invalid) return diagnosis('compile', invalid, `${plain(invalid.message)}. Correct the manifest.`);
  const said = /^error: (.*)(?:\n+Caused by:\n(.*))?/m.exec(log)?.slice(1).filter(Boolean).join(':');
  if (said === undefined) return unfinishedBuild();
  const cause = /no targets specified|can't find .*(bin|lib)|no bin target/.test(said)
    ? 'internal-reference'
    : 'compile';
  return diagnosis(
    cause,
    /manifest/.test(said) ? { file: 'Cargo.toml' } : undefined,
    `The build failed: ${plain(said, 400)}`,
  );
}

/** A panic names its place as `panicked at src/main.rs:3:5:`, and a backtrace as `at ./main.rs:3:5`. */
export function stackFrame(text: string): { path: string; line: number } | undefined {
  const [, path, line] = /\bat ([^():]+):(\d+)(?::\d+)?:?$/.exec(text) ?? [];
  return path === undefined ? undefined : { path, line: Number(line) };
}

/** Joins rustc's or Cargo's JSON diagnostics with the graph. A build sees no case, so its words may be quoted. */
export function diagnoseBuild(graph: PortGraph, log: string): Diagnosis {
  const errors = errorsIn(graph, log).slice(0, 200);
  const [first] = errors;
  if (first === undefined) return withoutErrors(graph, log);
  // After a syntax error, names go missing only because their definitions were not read.
  const isSyntax =
    first.code === '' &&
    !REFERENCE_MESSAGES.test(first.message) &&
    graph.internal.parseErrors.some(({ file }) => file === first.file);
  const found = errors.flatMap((error) => unknownName(graph, error) ?? brokenReference(graph, error) ?? []);
  return (
    found.find(({ cause }) => cause === 'external-dependency') ??
    (isSyntax ? undefined : found[0]) ??
    diagnosis('compile', first, `The port does not compile (${described(first)}). Fix this error first.`)
  );
}
