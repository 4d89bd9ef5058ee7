import { posix } from 'node:path';
import type { Coverage, FunctionSpan } from '../../coverage/probe.ts';

interface Branch {
  count: number;
  throw: boolean;
  source_block_id: number;
}

/** One line of `gcov --json-format --stdout`: an object file. */
interface Report {
  current_working_directory: string;
  files: {
    file: string;
    lines: { line_number: number; count: number; branches: Branch[] }[];
    functions: { demangled_name: string; start_line: number; end_line: number }[];
  }[];
}

/** The files of every report that `nameOf` names. */
function namedFiles(output: string, nameOf: (path: string) => string | undefined) {
  return output
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line) as Report)
    .flatMap(({ files, current_working_directory: folder }) =>
      files.flatMap((entry) => {
        const name = nameOf(posix.resolve(folder, entry.file));
        return name === undefined ? [] : [{ ...entry, name }];
      }),
    );
}

/** A function of a header or a template is compiled many times, and is listed once. */
export function readFunctions(output: string, nameOf: (path: string) => string | undefined): FunctionSpan[] {
  const spans = namedFiles(output, nameOf).flatMap(({ name: file, functions }) =>
    functions.map((each) => ({ name: each.demangled_name, file, first: each.start_line, last: each.end_line })),
  );
  return [...new Map(spans.map((span) => [`${span.file}:${span.first}`, span])).values()];
}

/** gcov counts each call that may throw as two branches. Only a choice that the source spells out is one here. */
function choices(branches: Branch[]): Branch[] {
  const plain = branches.filter((branch) => !branch.throw);
  return plain.filter((branch) =>
    plain.some((other) => other !== branch && other.source_block_id === branch.source_block_id),
  );
}

/** The lines and branches of the files that `nameOf` names: `all` of them, or those that were `executed`. */
export function readGcov(
  output: string,
  nameOf: (path: string) => string | undefined,
  which: 'all' | 'executed',
): Map<string, Coverage> {
  const found = new Map<string, Coverage>();
  const counts = ({ count }: { count: number }): boolean => which === 'all' || count > 0;
  for (const { name, lines } of namedFiles(output, nameOf)) {
    const coverage = found.get(name) ?? { lines: new Set(), branches: new Set() };
    found.set(name, coverage);
    for (const line of lines.filter(counts)) {
      coverage.lines.add(`${name}:${line.line_number}`);
      for (const [way, branch] of choices(line.branches).entries()) {
        if (counts(branch)) coverage.branches.add(`${name}:${line.line_number}>${way}`);
      }
    }
  }
  return found;
}
