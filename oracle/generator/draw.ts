import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PYTHON_PATH } from '../../images/recipes/oracles.ts';
import { describeExit, succeeded } from '../../images/sandbox/command.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import { LastingError } from '../../specs/errors.ts';
import { readBytes } from '../../specs/files/bytes.ts';
import { type Files, isFolder, readFolder, under } from '../../specs/files/folder.ts';
import { schemaFaults } from '../../specs/files/schema.ts';
import { packagePath } from '../../specs/package.ts';
import { type CaseLine, caseLineOf, caseLineProblem, inputOf, splitCases } from '../../specs/suite/cases.ts';
import type { DriverTask, Input, Library } from '../../specs/suite/task.ts';
import { lastLine, shorten } from '../../specs/visible.ts';
import { sourceOf } from '../sources/registry.ts';

export const GENERATOR = 'generate.py';

const FOLDER = '/generator';
const LIMITS = { cpuSeconds: 120, wallSeconds: 600, memoryMb: 1024, stdoutBytes: 256 * 2 ** 20, stderrBytes: 65_536 };

export interface Draw {
  seed: string;
  /** Hidden cases. */
  count: number;
  /** `private` keeps the task's visible cases and avoids its hidden ones. `public` takes all cases from the generator. */
  set: 'private' | 'public';
}

/** All of a library's folder but its tasks. */
export function libraryFiles({ folder }: Library): Files {
  const names = readdirSync(folder).filter((name) => !name.startsWith('.') && !isFolder(join(folder, name)));
  return new Map([
    ...names.map((name): [string, Buffer] => [name, readBytes(join(folder, name))]),
    ...under('src', readFolder(join(folder, 'src'))),
  ]);
}

function problemOf(line: CaseLine): string | undefined {
  const [fault] = schemaFaults('case', line);
  if (fault !== undefined) return fault.message;
  return line.visible === undefined ? caseLineProblem(line) : 'expected no "visible"; list such cases in VISIBLE';
}

/** The last line of a traceback, after the last place in it that is the author's. */
function causeIn(stderr: string): string {
  const place = [...stderr.matchAll(/File "\/generator\/(?:library\/)?(?!draw\.py)([^"]+)", line (\d+)/g)].at(-1);
  return `${place ? `${place[1]}:${place[2]}: ` : ''}${shorten(lastLine(stderr), 300)}`;
}

/** The lines of a new `cases.jsonl`. The generator runs in a container, with the library if that is Python. */
export async function drawCases(
  sandboxes: Sandboxes,
  task: DriverTask,
  { seed, count, set }: Draw,
): Promise<CaseLine[]> {
  const file = join(task.folder, GENERATOR);
  const kept = splitCases(task.cases.filter(({ id }) => task.lock?.dropped[id] === undefined)).visible.map((entry) => ({
    ...caseLineOf(entry),
    group: entry.group,
  }));
  const avoided = set === 'private' ? task.cases.map(caseLineOf) : [];
  const request = { seed, count, usesVisible: set === 'public', visible: kept, public: avoided };
  const files = new Map([
    ['draw.py', readBytes(packagePath('oracle/generator/draw.py'))],
    [GENERATOR, readBytes(file)],
    ...under('library', libraryFiles(task.library)),
  ]);
  const recipe = sourceOf(task).generatorImage(task.library);
  const options = { role: 'oracle', task: task.id, memoryMb: LIMITS.memoryMb, folders: { [FOLDER]: { sizeMb: 1024 } } };
  const run = await sandboxes.use(recipe, options, async (sandbox) => {
    await sandbox.put(FOLDER, files, { asRoot: true });
    const env = { PYTHONPATH: `${FOLDER}/library:${FOLDER}/library/src`, PYTHONHASHSEED: '0' };
    const command = { argv: [PYTHON_PATH, `${FOLDER}/draw.py`], env, limits: LIMITS };
    return sandboxes.cpu.one(() => sandbox.run(command, Buffer.from(JSON.stringify(request))));
  });
  if (!succeeded(run) || run.stdout.length === 0) {
    throw new LastingError(`${file} failed (${describeExit(run)}): ${causeIn(run.stderr.toString())}`);
  }

  const { visible, hidden } = JSON.parse(run.stdout.toString()) as Record<'visible' | 'hidden', CaseLine[]>;
  for (const line of [...visible, ...hidden]) {
    const problem = problemOf(line);
    if (problem !== undefined) throw new LastingError(`${file} gave ${shorten(JSON.stringify(line), 120)}: ${problem}`);
  }
  if (hidden.length === 0) throw new LastingError(`${file} gave no case beside the visible ones`);
  return [...(visible.length > 0 ? visible : kept).map((line) => ({ ...line, visible: true })), ...hidden];
}

export type Drawn = Input & Pick<CaseLine, 'group'>;

export function hasGenerator({ folder }: Pick<DriverTask, 'folder'>): boolean {
  return existsSync(join(folder, GENERATOR));
}

/** Up to `count` inputs from the task's generator, new ones first. A task without a generator has none. */
export async function drawInputs(
  sandboxes: Sandboxes,
  task: DriverTask,
  seed: string,
  count: number,
): Promise<Drawn[]> {
  const lines = hasGenerator(task) ? await drawCases(sandboxes, task, { seed, count, set: 'private' }) : [];
  return lines.filter(({ visible }) => !visible).map((line) => ({ ...inputOf(line), group: line.group }));
}
