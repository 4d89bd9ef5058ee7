import { isUtf8 } from 'node:buffer';
import { join } from 'node:path';
import type { Fault } from '../../../specs/errors.ts';
import { type Files, filesOf, under } from '../../../specs/files/folder.ts';
import { CANDIDATE_FILE, CHECK_FILE } from '../../../specs/suite/function.ts';
import { splitCheck } from '../../targets/python/check.ts';
import { definitionsOf, lineAt, ownName } from '../../targets/python/definitions.ts';
import { pythonText, sameBody, sourceAt } from '../../targets/python/splice.ts';
import { functionFiles } from '../function/write.ts';
import { plainFiles } from './project.ts';
import type { Row } from './rows.ts';

function named(text: string, name: string): ReturnType<typeof definitionsOf> {
  return definitionsOf(text).filter((definition) => ownName(definition.name) === name);
}

/** A prompt is the context and then the target's signature and docstring. */
export function contextOf({ prompt, entry_point }: Row): string {
  return prompt.slice(0, named(prompt, entry_point).at(-1)?.decoratedStart);
}

/** The pickles that a row's tests load, by their paths below `/output`, and those of them that are not there. */
export function outputsOf(row: Row, folder: string | undefined): { files: Files; missing: string[] } {
  const own = `${row.project.replaceAll('/', '+')}/test_output/${row.module.replaceAll('.', '+')}/${row.entry_point}`;
  const wanted = [...new Set(row.check.match(/(?<=["']\/output\/)[\w+.-]+\/test_output\/[^"'\n{]+(?=["'])/g))];
  const homes = new Set([own, ...wanted.map((path) => path.slice(0, path.lastIndexOf('/')))]);
  const inside = [...homes].filter((home) => !home.split('/').includes('..'));
  const files = new Map(
    folder === undefined ? [] : inside.flatMap((home) => [...under(home, plainFiles(join(folder, home)))]),
  );
  return { files, missing: wanted.filter((path) => !files.has(path)) };
}

/** The files of a row's task, but for its pickles and limits. */
export function taskFiles(row: Row, project: Files, faults: Fault[]): Files | undefined {
  const refuse = (message: string): undefined => void faults.push(row.fault(message));
  const stem = row.module.replaceAll('.', '/');
  const bytes = project.get(`${stem}/__init__.py`) ?? project.get(`${stem}.py`);
  if (bytes === undefined) return refuse(`the project ${row.project} has no module ${row.module}`);
  if (!isUtf8(bytes)) return refuse(`expected the module ${row.module} to be UTF-8 text`);

  const text = pythonText(bytes);
  const [all, [gold]] = [named(text, row.entry_point), named(row.solution, row.entry_point)];
  const definition =
    all.findLast((one) => gold && sameBody({ text, definition: one }, { text: row.solution, definition: gold })) ??
    all.findLast(({ name }) => name === row.entry_point);
  if (definition === undefined) return refuse(`the module ${row.module} has no function ${row.entry_point}`);
  const script = splitCheck(row.check, { text, definition });
  if (script === undefined) return refuse(`check: expected a definition of ${row.entry_point}`);
  if (script.tests.length === 0) return refuse(`check: expected tests after ${row.entry_point}`);

  const files = functionFiles({
    module: row.module,
    name: definition.name,
    line: all.length > 1 ? lineAt(text, definition.start) : undefined,
    repoexec: { id: row.id, row: row.position, project: row.project },
    moduleSource: text,
    slice: [contextOf(row)],
  });
  // The script's copy of the gold solution is the one that runs there: its imports are absolute.
  return new Map([
    ...files,
    ...filesOf({ [CHECK_FILE]: row.check, [`solution/${CANDIDATE_FILE}`]: sourceAt(script.opening) }),
  ]);
}
