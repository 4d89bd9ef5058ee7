import type { FunctionDraft } from '../../../oracle/survey/survey.ts';
import { InputError } from '../../../specs/errors.ts';
import { type Files, filesOf } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { CANDIDATE_FILE, MODULE_FILE } from '../../../specs/suite/function.ts';
import type { SuiteFile } from '../../../specs/suite/task.ts';
import { findDefinition } from '../../targets/python/definitions.ts';
import { pythonText, sourceAt } from '../../targets/python/splice.ts';

export function functionSuiteFile(fields: Pick<SuiteFile, 'name' | 'origin' | 'description' | 'python'>): SuiteFile {
  return { format: 1, ...fields, kind: 'function', source: 'python', target: 'python' };
}

/** The files that make a task a function task, its reference solution included. Add a driver and cases to them. */
export function functionFiles({ moduleSource, slice, ...file }: FunctionDraft): Files {
  const text = pythonText(moduleSource);
  const definition = findDefinition(text, file.name, file.line);
  if (definition === undefined) throw new InputError(`the module ${file.module} has no definition of "${file.name}"`);
  const isImport = (code = ''): boolean => /^(import|from)\s/.test(code);
  const gapAfter = (index: number): string => (isImport(slice[index]) && isImport(slice[index + 1]) ? '\n' : '\n\n');
  return filesOf({
    'function.json': formatJson(file),
    [MODULE_FILE]: text,
    'context.py': `${slice
      .map((code, index) => code.trimEnd() + gapAfter(index))
      .join('')
      .trimEnd()}\n`,
    [`solution/${CANDIDATE_FILE}`]: sourceAt({ text, definition }),
  });
}
