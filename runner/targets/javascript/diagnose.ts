import { unescape } from 'node:querystring';
import type { Diagnosis } from '../../../specs/results/attempt.ts';
import { type Place, PORT_ROOT, type PortGraph, type Unresolved } from '../graph.ts';
import { plain, quoted } from '../quoted.ts';
import { diagnosis, missingExport, missingFile, stemOf, unavailable } from '../advice.ts';
import { placesIn } from '../places.ts';

const NOT_FOUND =
  /ERR_(MODULE_NOT_FOUND|UNSUPPORTED_DIR_IMPORT|PACKAGE_IMPORT_NOT_DEFINED|INVALID_MODULE_SPECIFIER)|Cannot find (module|package) '/;
const NO_EXPORT =
  /The requested module '(.*?)' does not provide an export named '(.*?)'|Named export '(.*?)' not found/;
/** Node's errors about broken references, each with the advice to give when the graph does not show the reference. */
const UNLOCATED: [RegExp, string][] = [
  [NO_EXPORT, 'An import names something that its module does not export. Export it, or correct the name.'],
  [NOT_FOUND, 'A module that the port loads does not exist. Create it, or correct the path.'],
  [
    /ERR_(REQUIRE_ESM|REQUIRE_ASYNC_MODULE|UNKNOWN_FILE_EXTENSION|IMPORT_(ASSERTION|ATTRIBUTE)_)/,
    'A file is loaded in a way that its kind does not allow. Use `import`, with `.mjs` files or a `type` for JSON.',
  ],
  [
    /^ReferenceError: Cannot access /m,
    'A name is used before its definition has run. Move the definition up, or break the import cycle.',
  ],
  [/^ReferenceError: .* is not defined/m, 'A name is not defined. Define it, import it, or correct its spelling.'],
];
const COMMONJS_ONLY = /^(require|module|exports|__dirname|__filename)$/;

/** Picks the reference that the error points at, or else the first one. */
function nearest<T extends Place>(references: T[], place?: Place): T | undefined {
  const inFile = references.filter(({ file }) => file === place?.file);
  return inFile.find(({ line }) => line === place?.line) ?? inFile[0] ?? references[0];
}

function external({ external: { used } }: PortGraph, errors: string, place?: Place): Diagnosis | undefined {
  const missing = used.find(({ origin, name }) => origin !== 'builtin' && errors.includes(name.replace(/^node:/, '')));
  if (missing && (NOT_FOUND.test(errors) || /No such built-in module/.test(errors))) {
    return unavailable(missing.name, missing);
  }
  const [, from, member] = NO_EXPORT.exec(errors) ?? [];
  const builtin = nearest(
    used.filter(({ name }) => name === from || name === `node:${from}`),
    place,
  );
  if (builtin === undefined) return undefined;
  const what = builtin.members?.find((name) => name === member);
  const instruction = `${quoted(builtin.name)} has no export ${what ? quoted(what) : 'of that name'}. Use one that it has, or write it yourself.`;
  return diagnosis('external-dependency', builtin, instruction);
}

function undefinedName({ internal }: PortGraph, reference: Unresolved): Diagnosis {
  const { name, file } = reference;
  const [home] = [...internal.modules].find(([other, names]) => other !== file && names.includes(name)) ?? [];
  const advice = COMMONJS_ONLY.test(name)
    ? 'This file is an ES module: use `import`, `export` and `import.meta`.'
    : home
      ? `Import it from ${quoted(home)}.`
      : 'Define it, import it, or correct its spelling.';
  return diagnosis('internal-reference', reference, `${quoted(name)} is not defined. ${advice}`);
}

function internal(graph: PortGraph, errors: string, place?: Place): Diagnosis | undefined {
  const of = (kind: Unresolved['kind']): Unresolved[] =>
    graph.internal.unresolved.filter((entry) => entry.kind === kind);
  const captured = (pattern: RegExp): Set<string | undefined> =>
    new Set([...errors.matchAll(pattern)].map((match) => match[1]));

  const file =
    NOT_FOUND.test(errors) &&
    of('file').find(({ name }) => errors.includes(stemOf(name)) || errors.includes(`'${name.split('/')[0]}'`));
  if (file) return missingFile(file);

  const noExport = NO_EXPORT.exec(errors);
  const uncallable = captured(/\.([\w$]{1,200}) is not a (?:function|constructor)/g);
  const isHere = (entry: Place): boolean => entry.file === place?.file && entry.line === place.line;
  const unexported = nearest(
    of('export').filter((entry) => entry.name === noExport?.[2] || uncallable.has(entry.name) || isHere(entry)),
    place,
  );
  if (unexported) return missingExport(unexported);

  const names = captured(/(?<![\p{ID_Continue}$])([\p{ID_Continue}$]{1,200}) is not defined/gu);
  const name = nearest(
    of('name').filter((entry) => names.has(entry.name)),
    place,
  );
  return name && undefinedName(graph, name);
}

function syntax({ internal: { parseErrors } }: PortGraph, errors: string, place?: Place): Diagnosis | undefined {
  if (!/^SyntaxError\b|ERR_INVALID_PACKAGE_CONFIG/m.test(errors)) return undefined;
  // `JSON.parse`, `BigInt` and `RegExp` throw SyntaxError too, but from a frame of the port's own.
  if (
    errors.split('\n').some((line) => /^\s+at /.test(line) && line.includes(`${PORT_ROOT}/`)) &&
    !parseErrors.some(({ file }) => file === place?.file)
  ) {
    return undefined;
  }
  const error = nearest(parseErrors, place);
  if (error === undefined) return undefined;
  if (/^Export '.*' is not defined/.test(error.message)) {
    return diagnosis('internal-reference', error, `${plain(error.message)}. Define it, or correct its spelling.`);
  }
  return diagnosis('compile', error, `The file does not parse: ${plain(error.message)}. Correct the syntax.`);
}

export function stackFrame(text: string): { path: string; line: number } | undefined {
  const [, url, path, line] =
    /(?:^|\(|\bat (?:async )?(?!.*\())(file:\/\/)?([^():]+):(\d+)(?::\d+)?[):]?$/.exec(text) ?? [];
  return path === undefined ? undefined : { path: url ? unescape(path) : path, line: Number(line) };
}

/**
 * Joins what Node said with the graph. The text is the port's to forge and may hold case data,
 * so it only selects among facts of the source, and no part of it is passed on.
 */
export function diagnoseNode(graph: PortGraph, errors: string, printed: string): Diagnosis | undefined {
  const [place] = placesIn(graph, errors, stackFrame);
  const unlocated = UNLOCATED.find(([pattern]) => pattern.test(errors))?.[1];
  return (
    external(graph, errors, place) ??
    internal(graph, errors, place) ??
    (unlocated === undefined ? syntax(graph, errors, place) : diagnosis('internal-reference', place, unlocated)) ??
    // A port that mirrors the driver's `except` prints its own faults as results.
    internal(graph, printed)
  );
}
