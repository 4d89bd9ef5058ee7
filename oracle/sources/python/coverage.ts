import { pipInstall, PYTHON_ORACLE } from '../../../images/recipes/oracles.ts';
import type { Recipe } from '../../../images/recipes/recipe.ts';
import { describeExit, succeeded } from '../../../images/sandbox/command.ts';
import { LastingError } from '../../../specs/errors.ts';
import type { DriverTask, Input } from '../../../specs/suite/task.ts';
import { lastLine } from '../../../specs/visible.ts';
import { conditionsEnv, RECORDING } from '../../conditions.ts';
import { type Coverage, type FunctionSpan, type Instrument, measuringLimits, unionOf } from '../../coverage/probe.ts';
import { libraryRecipe, ORACLE_FOLDER } from '../library.ts';
import { prepareDriver } from './build.ts';
import { forkAnswers, forkCall, forkScripts, putForkScripts } from './forks.ts';

const SCRIPT = 'measure.py';
const TOOLS_FOLDER = '/opt/coverage';

const TOOLS: Recipe = {
  name: 'coverage-py',
  from: PYTHON_ORACLE,
  script: pipInstall(['--target', TOOLS_FOLDER, 'coverage==7.10.7']),
};

/** An answer of `measure.py`. A branch is the line that it leaves and the line that it reaches. */
type CoverageByFile = Record<string, { lines: number[]; branches: [number, number][] }>;

function byFile(answer: CoverageByFile): [string, Coverage][] {
  return Object.entries(answer).map(([file, { lines, branches }]) => [
    file,
    {
      lines: new Set(lines.map((line) => `${file}:${line}`)),
      branches: new Set(branches.map(([from, to]) => `${file}:${from}>${to < 0 ? 'exit' : to}`)),
    },
  ]);
}

function whereSourcesAre({ library }: DriverTask, sources: string[]): object | undefined {
  if (library.coverage?.modules?.length) return { modules: library.coverage.modules };
  if (sources.some((path) => path.endsWith('.py'))) return { folder: `${ORACLE_FOLDER}/src` };
  const distribution = /^[\w.-]+/.exec(library.pip?.[0] ?? '')?.[0];
  return distribution === undefined ? undefined : { distribution };
}

export const coveragePy: Instrument = {
  hasSources: (task, sources) => whereSourcesAre(task, sources) !== undefined,

  recipe({ library }) {
    const from = libraryRecipe(PYTHON_ORACLE, library);
    return { name: `coverage-${from.name}`, from, copy: [{ from: TOOLS, path: TOOLS_FOLDER, into: '/opt' }] };
  },

  async attach(setup) {
    const { sandboxes, task, sandbox, imageId, scope, sources } = setup;
    const { env } = await prepareDriver(setup);
    await putForkScripts(sandbox, SCRIPT);
    const where = scope === 'library' ? whereSourcesAre(task, sources) : {};
    const ask = async (question: string, inputs: readonly Input[] = []): Promise<Buffer> => {
      const call = forkCall(
        { driver: task.driver, limits: measuringLimits(task) },
        inputs,
        { ...env, ...conditionsEnv(RECORDING) },
        { question, where, tools: TOOLS_FOLDER },
      );
      const run = await sandboxes.cpu.one(() => sandbox.run(...call));
      if (succeeded(run)) return run.stdout;

      throw new LastingError(`coverage.py failed (${describeExit(run)}): ${lastLine(run.stderr.toString())}`);
    };
    const identity = [imageId, task.library.digest, where, scope === 'driver' && task.driver, forkScripts(SCRIPT)];
    const askOnce = (question: string): Promise<Buffer> =>
      sandboxes.cache.obtain('coverage', [question, identity], () => ask(question));
    if (forkAnswers<string[]>(await askOnce('files')).flat().length === 0) {
      throw new LastingError(`no Python source was found for ${JSON.stringify(where)}`);
    }

    const measure = async (inputs: readonly Input[]): Promise<Coverage[]> =>
      inputs.length === 0
        ? []
        : forkAnswers<CoverageByFile>(await ask('cases', inputs)).map((answer) =>
            unionOf(new Map(byFile(answer)).values()),
          );
    return {
      scope,
      isQuickerTogether: false,
      measure,
      measureTogether: async (inputs) => unionOf(await measure(inputs)),
      totals: async () => new Map(forkAnswers<CoverageByFile>(await askOnce('totals')).flatMap(byFile)),
      functions: async () => forkAnswers<FunctionSpan[]>(await askOnce('functions')).flat(),
    };
  },
};
