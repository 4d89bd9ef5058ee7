import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from '../../../specs/errors.ts';
import { readFolder } from '../../../specs/files/folder.ts';
import { readJson } from '../../../specs/files/json.ts';
import { readText } from '../../../specs/files/text.ts';
import { didYouMean } from '../../../specs/nearest.ts';
import { definitionsOf, findDefinition } from './definitions.ts';
import type { Case } from '../../../specs/suite/task.ts';
import { splitCheck } from './check.ts';
import { abridge, withoutTarget } from './context.ts';
import {
  CHECK_FILE,
  type CheckScript,
  type FunctionFile,
  MODULE_FILE,
  type Site,
  type TargetFunction,
} from '../../../specs/suite/function.ts';

function missingDefinition(file: string, text: string, { name, line }: FunctionFile): Fault {
  const others = definitionsOf(text).flatMap((definition) => (definition.name === name ? [] : [definition.name]));
  return { file, line, message: `expected a definition of "${name}"${didYouMean(name, others)}` };
}

function readSite(folder: string, target: FunctionFile | undefined, faults: Fault[]): Site | undefined {
  const file = join(folder, MODULE_FILE);
  const text = readText(file, faults);
  if (text === undefined || target === undefined) return undefined;
  const definition = findDefinition(text, target.name, target.line);
  if (definition === undefined) faults.push(missingDefinition(file, text, target));
  return definition && { text, definition };
}

function readContexts(folder: string, site: Site, faults: Fault[]): TargetFunction['contexts'] {
  const read = (name: string): string | undefined =>
    existsSync(join(folder, name)) ? withoutTarget(readText(join(folder, name), faults) ?? '', site) : undefined;
  const full = read('context.py') ?? '';
  return {
    full,
    medium: read('context.medium.py') ?? abridge(full, 'medium'),
    small: read('context.small.py') ?? abridge(full, 'small'),
  };
}

function readCheck(
  folder: string,
  target: FunctionFile,
  site: Site,
  faults: Fault[],
): { check?: CheckScript; tests?: Case[] } {
  const file = join(folder, CHECK_FILE);
  const script = existsSync(file) ? readText(file, faults) : undefined;
  if (script === undefined) return {};
  const parts = splitCheck(script, site);
  if (parts === undefined) faults.push(missingDefinition(file, script, { ...target, line: undefined }));
  else if (parts.tests.length === 0) faults.push({ file, message: `expected tests after "${target.name}"` });
  return parts
    ? { check: { opening: parts.opening, outputs: readFolder(join(folder, 'output')) }, tests: parts.tests }
    : {};
}

/** Reads the files that only a function task has. `tests` are those of its check script, if it has one. */
export function readFunction(folder: string, faults: Fault[]): { target?: TargetFunction; tests?: Case[] } {
  const file = readJson<FunctionFile>(join(folder, 'function.json'), 'function', faults);
  const site = readSite(folder, file, faults);
  if (file === undefined || site === undefined) return {};
  const { check, tests } = readCheck(folder, file, site, faults);
  return { target: { ...file, site, contexts: readContexts(folder, site, faults), level: 'full', check }, tests };
}
