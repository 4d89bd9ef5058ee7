import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../../../specs/errors.ts';
import { writeAtomically } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { orThrow } from '../../../specs/files/text.ts';
import type { Suite, SuiteFile } from '../../../specs/suite/task.ts';
import { functionSuiteFile } from '../function/write.ts';

export interface SuiteOptions {
  /** The suite's folder. */
  out: string;
  kind?: 'port' | 'function';
  /** Default: JavaScript for Python, and Rust for C. */
  target?: 'javascript' | 'rust';
}

function describe({ kind = 'port', source, target }: SuiteFile): string {
  return `${kind} tasks from ${source} to ${target}`;
}

/** The `suite.json` for libraries in these languages, by name. One that is there already must agree, and stays. */
export function suiteFileFor({ out, kind, target }: SuiteOptions, languages: Map<string, 'python' | 'c'>): SuiteFile {
  const namesIn = (language: string): string[] =>
    [...languages.keys()].filter((name) => languages.get(name) === language);
  const [python, c] = [namesIn('python'), namesIn('c')];
  if (python.length > 0 && c.length > 0) {
    throw new InputError(
      `A suite has one source language: forge Python (${python.join(', ')}) and C (${c.join(', ')}) apart.`,
    );
  }
  if (kind === 'function' && c.length > 0)
    throw new InputError(`--kind function is for Python, not C (${c.join(', ')})`);
  if (kind === 'function' && target !== undefined) throw new InputError('--target does nothing with --kind function');

  const name =
    basename(resolve(out))
      .replace(/[^\w.+-]+/g, '-')
      .replace(/^[^A-Za-z0-9]+/, '') || 'forged';
  const [source, usual] = c.length > 0 ? (['c', 'rust'] as const) : (['python', 'javascript'] as const);
  const common = { name, origin: 'forged' };
  const wanted: SuiteFile =
    kind === 'function' ? functionSuiteFile(common) : { format: 1, ...common, source, target: target ?? usual };
  const file = join(out, 'suite.json');
  if (!existsSync(file)) return wanted;
  const old = orThrow((faults) => readJson<SuiteFile>(file, 'suite', faults));
  if (describe(old) === describe(wanted) || languages.size === 0) return old;
  throw new InputError([{ file, message: `it holds ${describe(old)}, not ${describe(wanted)}; choose another --out` }]);
}

export async function writeSuiteFile({ folder, ...fields }: Suite): Promise<void> {
  const file = join(folder, 'suite.json');
  if (!existsSync(file)) await writeAtomically(file, formatJson(fields));
}
