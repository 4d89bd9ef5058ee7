import { existsSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import type { Forger } from '../../../oracle/survey/forger.ts';
import { InputError } from '../../../specs/errors.ts';
import { writeAtomically } from '../../../specs/files/folder.ts';
import { formatJson, readJson } from '../../../specs/files/json.ts';
import { orThrow } from '../../../specs/files/text.ts';
import type { Suite, SuiteFile } from '../../../specs/suite/task.ts';
import { checkTargetName } from '../../targets/tasks.ts';
import { functionSuiteFile } from '../function/write.ts';

export interface SuiteOptions {
  /** The suite's folder. */
  out: string;
  kind?: 'port' | 'function';
  /** Default: JavaScript for Python, and Rust for C. */
  target?: string;
  /** Has the model draft one task for each whole library. */
  whole?: boolean;
}

/** Three times the usual, since a whole library takes far longer than a function. */
const WHOLE_BUDGETS = { maxSteps: 1500, agentTimeout: 10_800 };

function describe({ kind = 'port', source, target }: SuiteFile): string {
  return `${kind} tasks from ${source} to ${target}`;
}

/**
 * The `suite.json` for these libraries, each given with its language. A file that is there already must agree, and
 * stays. There is none if no library could be fetched.
 */
export function suiteFileFor(
  { out, kind, target, whole }: SuiteOptions,
  libraries: Map<string, Forger>,
): SuiteFile | undefined {
  const forgers = [...new Set(libraries.values())];
  const listed = forgers.map(
    (forger) =>
      `${forger.title} (${[...libraries.keys()].filter((name) => libraries.get(name) === forger).join(', ')})`,
  );
  const [forger] = forgers;
  if (forgers.length > 1) throw new InputError(`A suite has one source language: forge ${listed.join(' and ')} apart.`);
  if (kind === 'function' && forger && forger.language !== functionSuiteFile({ name: '' }).source) {
    throw new InputError(`--kind function is for Python, not ${listed[0]}`);
  }
  if (kind === 'function' && target !== undefined) throw new InputError('--target does nothing with --kind function');
  checkTargetName(target);
  if (forger === undefined) return undefined;

  const name =
    basename(resolve(out))
      .replace(/[^\w.+-]+/g, '-')
      .replace(/^[^A-Za-z0-9]+/, '') || 'forged';
  const common = { name, origin: 'forged' };
  const wanted: SuiteFile =
    kind === 'function'
      ? functionSuiteFile(common)
      : {
          format: 1,
          ...common,
          source: forger.language,
          target: target ?? forger.usualTarget,
          ...(whole && { budgets: WHOLE_BUDGETS }),
        };
  const file = join(out, 'suite.json');
  if (!existsSync(file)) return wanted;
  const old = orThrow((faults) => readJson<SuiteFile>(file, 'suite', faults));
  if (describe(old) === describe(wanted)) return old;
  throw new InputError([{ file, message: `it holds ${describe(old)}, not ${describe(wanted)}; choose another --out` }]);
}

export async function writeSuiteFile({ folder, ...fields }: Suite): Promise<void> {
  const file = join(folder, 'suite.json');
  if (!existsSync(file)) await writeAtomically(file, formatJson(fields));
}
