import { readFileSync } from 'node:fs';
import { PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { type Command, succeeded } from '../../../images/sandbox/command.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';
import { type Files, under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import type { DriverTask, Input } from '../../../specs/suite/task.ts';
import { processLimits } from '../../execute.ts';
import type { JobInput } from '../../mutants/mutator.ts';
import { ORACLE_FOLDER } from '../library.ts';
import type { ForkedRun } from '../source.ts';

const SCRIPTS = '.forks';

/** The time that a script may take before its first fork, mostly to import the library. */
const START_SECONDS = 600;

/** `forks.py` and a script over it, by its name in this folder. */
export function forkScripts(script: string): Files {
  const read = (path: string): Buffer => readFileSync(packagePath('oracle/sources/python', path));
  return new Map([
    ['forks.py', read('forks.py')],
    ['main.py', read(script)],
  ]);
}

export function putForkScripts(sandbox: Sandbox, script: string): Promise<void> {
  return sandbox.put(ORACLE_FOLDER, under(SCRIPTS, forkScripts(script)), { asRoot: true });
}

/** An input as the scripts read it. Its other fields are for the script that is run. */
export function forkInput({ args, stdin, expected, cpuSeconds }: Input & Partial<JobInput>): object {
  return { args, stdin: stdin.toString('base64'), expected, cpuSeconds };
}

/** The command and stdin that run the script on inputs. `more` is added to its request. */
export function forkCall(
  { driver, limits }: Pick<DriverTask, 'driver' | 'limits'>,
  inputs: readonly Input[],
  env: Command['env'],
  more: object = {},
): [Command, Buffer] {
  const { wallSeconds = 0 } = processLimits(limits);
  const request = {
    driver: `${ORACLE_FOLDER}/${driver.name}`,
    inputs: inputs.map(forkInput),
    limits: {
      cpuSeconds: Math.ceil(limits.cpuSeconds),
      wallSeconds,
      fileBytes: Math.ceil(limits.outputMb * 2 ** 20),
      memoryBytes: Math.ceil(2 * limits.memoryMb * 2 ** 20),
    },
    ...more,
  };
  const command = {
    argv: [PYTHON_PATH, `${ORACLE_FOLDER}/${SCRIPTS}/main.py`],
    env,
    alone: true,
    limits: { wallSeconds: START_SECONDS + wallSeconds * inputs.length, stderrBytes: 4096 },
  };
  return [command, Buffer.from(`${JSON.stringify(request)}\n`)];
}

export function forkAnswers<T>(stdout: Buffer): T[] {
  return stdout
    .toString()
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line) as T);
}

export const runInForks: ForkedRun = async ({ sandbox, cpu, program }, task, inputs) => {
  await putForkScripts(sandbox, 'repeat.py');
  const run = await cpu.one(() => sandbox.run(...forkCall(task, inputs, program.env)));
  return succeeded(run) ? forkAnswers<string | null>(run.stdout) : [];
};
