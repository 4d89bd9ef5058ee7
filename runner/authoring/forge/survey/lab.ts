import { C_ORACLE, pipInstall, PYTHON_ORACLE, PYTHON_PATH } from '../../../../images/recipes/oracles.ts';
import { aptInstall, type Recipe } from '../../../../images/recipes/recipe.ts';
import { describeExit, succeeded } from '../../../../images/sandbox/command.ts';
import type { Sandbox, Sandboxes } from '../../../../images/sandboxes.ts';
import { LastingError } from '../../../../specs/errors.ts';
import { type Files, readFolder, under } from '../../../../specs/files/folder.ts';
import { packagePath } from '../../../../specs/package.ts';

/** Holds the analysis, and the files of a local library. */
export const LAB_FOLDER = '/lab';

const PACKAGE = 'portjudge_analysis';
const SURVEY_SECONDS = 600;

/** The tools stay out of the library's environment, so that they are not among what gets pinned. */
export const PYTHON_LAB: Recipe = {
  name: 'forge-python',
  from: PYTHON_ORACLE,
  script: pipInstall(['--target', '/opt/tools', 'pytest==8.4.2']),
};

export const C_LAB: Recipe = {
  name: 'forge-c',
  from: C_ORACLE,
  script: [
    aptInstall(['python3', 'python3-venv', 'ca-certificates']),
    'python3 -m venv /opt/venv',
    pipInstall(['libclang==18.1.1']),
  ].join('\n'),
};

export interface Visit {
  recipe: Recipe;
  /** Put below `LAB_FOLDER`. */
  files?: Files;
  /** Tells this work from other work on the same image and files. */
  purpose: unknown;
}

/** Does work beside the library in a container, or takes its result from the cache. The result must be JSON. */
export async function inLab<T>(
  sandboxes: Sandboxes,
  { recipe, files: library = new Map(), purpose }: Visit,
  work: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  const files = new Map([...library, ...under(PACKAGE, readFolder(packagePath('runner/authoring/forge/analysis')))]);
  const folders = { '/tmp': { sizeMb: 256 }, [LAB_FOLDER]: { sizeMb: 256 } };
  const bytes = await sandboxes.cache.obtain('surveys', [(await sandboxes.image(recipe)).id, files, purpose], () =>
    sandboxes.use(recipe, { role: 'oracle', memoryMb: 2048, folders }, async (sandbox) => {
      await sandbox.put(LAB_FOLDER, files, { asRoot: true });
      return Buffer.from(JSON.stringify(await sandboxes.cpu.one(() => work(sandbox))));
    }),
  );
  return JSON.parse(bytes.toString()) as T;
}

export async function analyse<T>(sandbox: Sandbox, language: 'python' | 'c', request: object): Promise<T> {
  const run = await sandbox.run(
    {
      argv: [PYTHON_PATH, '-P', '-m', `${PACKAGE}.${language}`],
      env: { PYTHONPATH: LAB_FOLDER, PYTHONHASHSEED: '0' },
      limits: { wallSeconds: SURVEY_SECONDS, stdoutBytes: 256 * 2 ** 20, stderrBytes: 2 ** 20 },
      alone: true,
    },
    Buffer.from(JSON.stringify(request)),
  );
  if (succeeded(run) && run.stdout.length > 0) return JSON.parse(run.stdout.toString()) as T;
  const lastWords = run.stderr.toString().trim().split('\n').at(-1);
  throw new LastingError(`the analysis failed (${describeExit(run)}): ${lastWords}`);
}
