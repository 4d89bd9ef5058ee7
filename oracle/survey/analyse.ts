import { readFileSync } from 'node:fs';
import { PYTHON_PATH } from '../../images/recipes/oracles.ts';
import type { Recipe } from '../../images/recipes/recipe.ts';
import { describeExit, succeeded } from '../../images/sandbox/command.ts';
import type { Sandbox, Sandboxes } from '../../images/sandboxes.ts';
import { LastingError } from '../../specs/errors.ts';
import { type Files, readFolder, under } from '../../specs/files/folder.ts';
import { packagePath } from '../../specs/package.ts';
import { lastLine } from '../../specs/visible.ts';

/** Holds the analysis, and the files of a local library. */
export const SURVEY_FOLDER = '/survey';

const PACKAGE = 'portjudge_analysis';
const SHARED_MODULE = 'portjudge_survey.py';
const SURVEY_SECONDS = 600;

export interface SurveySetup {
  recipe: Recipe;
  /** The Python package that analyses the library, by its path in this repository. */
  analysis: string;
  /** Put below `SURVEY_FOLDER`. */
  files?: Files;
  /** A part of the cache key, which tells this work from other work on the same image and files. */
  purpose: unknown;
}

/** Does work beside the library in a container, or takes its result from the cache. The result must be JSON. */
export async function inSurveySandbox<T>(
  sandboxes: Sandboxes,
  { recipe, analysis, files: library = new Map(), purpose }: SurveySetup,
  work: (sandbox: Sandbox) => Promise<T>,
): Promise<T> {
  const files = new Map([
    ...library,
    ...under(PACKAGE, readFolder(packagePath(analysis))),
    [SHARED_MODULE, readFileSync(packagePath('oracle/survey', SHARED_MODULE))],
  ]);
  const folders = { '/tmp': { sizeMb: 256 }, [SURVEY_FOLDER]: { sizeMb: 256 } };
  const bytes = await sandboxes.cache.obtain('surveys', [(await sandboxes.image(recipe)).id, files, purpose], () =>
    sandboxes.use(recipe, { role: 'oracle', memoryMb: 2048, folders }, async (sandbox) => {
      await sandbox.put(SURVEY_FOLDER, files, { asRoot: true });
      return Buffer.from(JSON.stringify(await sandboxes.cpu.one(() => work(sandbox))));
    }),
  );
  return JSON.parse(bytes.toString()) as T;
}

export async function analyse<T>(sandbox: Sandbox, request: object): Promise<T> {
  const run = await sandbox.run(
    {
      argv: [PYTHON_PATH, '-P', '-m', PACKAGE],
      env: { PYTHONPATH: SURVEY_FOLDER, PYTHONHASHSEED: '0' },
      limits: { wallSeconds: SURVEY_SECONDS, stdoutBytes: 256 * 2 ** 20, stderrBytes: 2 ** 20 },
      alone: true,
    },
    Buffer.from(JSON.stringify(request)),
  );
  if (succeeded(run) && run.stdout.length > 0) return JSON.parse(run.stdout.toString()) as T;

  throw new LastingError(`the analysis failed (${describeExit(run)}): ${lastLine(run.stderr.toString())}`);
}
