import { pipInstall, PYTHON_ORACLE, PYTHON_PATH } from '../../../../images/recipes/oracles.ts';
import { imageName, type Recipe, shellWord } from '../../../../images/recipes/recipe.ts';
import type { Sandboxes } from '../../../../images/sandboxes.ts';
import { type Files, under } from '../../../../specs/files/folder.ts';
import { conditionsEnv, RECORDING } from '../../../conditions.ts';
import { analyse, inSurveySandbox, SURVEY_FOLDER } from '../../../survey/analyse.ts';
import {
  BESIDE_LIBRARY,
  distributionOf,
  filesWhere,
  type Forger,
  LICENCE,
  type Origin,
  SAMPLE_CPU_SECONDS,
  SAMPLE_LIMITS,
} from '../../../survey/forger.ts';
import type { Surveyed } from '../../../survey/survey.ts';
import { forkAnswers, forkCall, putForkScripts } from '../forks.ts';
import { pythonSubjects } from './subjects.ts';
import type { PythonSurvey } from './survey.ts';

const ANALYSIS = 'oracle/sources/python/forge/python_analysis';
const PIP = `${PYTHON_PATH} -m pip`;
const PINS = '/opt/pins';
const SDIST_FOLDER = '/opt/project';
const SDIST_SECONDS = 90;

/** What a source tree has at its top for its own upkeep. */
const UPKEEP = /^(scripts|bin|ci)\//;
const TESTS = /\/(tests\/|test_[^/]*\.py$)/;

/** The tools stay out of the library's environment, so that they are not among what gets pinned. */
const SURVEY_IMAGE: Recipe = {
  name: 'forge-python',
  from: PYTHON_ORACLE,
  script: pipInstall(['--target', '/opt/tools', 'pytest==8.4.2']),
};

/** A wheel has no tests, so they come from the source distribution, if there is one. */
function sdistScript(name: string): string {
  const version = `$(${PIP} show ${shellWord(name)} | sed -n 's/^Version: //p' | head -1)`;
  const download = `${PIP} download -q --no-cache-dir --no-deps --no-binary ${shellWord(name)} "${name}==${version}"`;
  return `mkdir ${SDIST_FOLDER}
timeout ${SDIST_SECONDS} ${download} && tar -xf ./*.tar.* -C ${SDIST_FOLDER} --strip-components=1 --no-same-owner || true
chmod -R a+rX ${SDIST_FOLDER}`;
}

function surveyRecipe(name: string, install: string[], files?: Files): Recipe {
  // A local project is listed with `@` for `==`, which leaves its dependencies.
  const script = [...install, `${PIP} freeze | grep == >${PINS} || true`].join('\n');
  return install.length === 0 ? SURVEY_IMAGE : { name: `forge-${imageName(name)}`, from: SURVEY_IMAGE, files, script };
}

function installsOf(tree: Files): string[] {
  const declares = (file: string, pattern: RegExp): boolean => pattern.test(tree.get(file)?.toString() ?? '');
  const isPackaged = tree.has('setup.py') || declares('pyproject.toml', /^\[(project|build-system|tool\.poetry)\]/m);
  // Versions that come from git tags are lost with the history.
  if (isPackaged) return [`SETUPTOOLS_SCM_PRETEND_VERSION=0 ${pipInstall(['.'])}`];
  return tree.has('requirements.txt') ? [pipInstall(['-r', 'requirements.txt'])] : [];
}

/** The files that go on the import path: those of `src/`, of a folder that is itself a package, or of the top. */
export function importable(tree: Files, name: string): Files {
  // Inside a package, `docs/` or `setup.py` may well be code that it imports.
  const isBeside = (path: string): boolean => BESIDE_LIBRARY.test(path.replace(/\/.*/, '/')) || TESTS.test(path);
  const own = filesWhere(tree, (path) => !isBeside(path));
  if (tree.has('__init__.py')) return under(name.replace(/\W/g, '_'), own);
  const hasSrc = [...own.keys()].some((path) => /^src\/.*\.py$/.test(path)) && !own.has('src/__init__.py');
  const rooted = [...own].flatMap(([path, data]): [string, Buffer][] => {
    if (!hasSrc || LICENCE.test(path)) return UPKEEP.test(path) ? [] : [[path, data]];
    return path.startsWith('src/') ? [[path.slice('src/'.length), data]] : [];
  });
  const tops = new Set(rooted.flatMap(([path]) => (path.endsWith('.py') ? path.split('/').slice(0, 1) : [])));
  return filesWhere(new Map(rooted), (path) => tops.has(path.split('/')[0] ?? '') || LICENCE.test(path));
}

async function survey(sandboxes: Sandboxes, recipe: Recipe, files: Files, request: object) {
  return inSurveySandbox(sandboxes, { recipe, analysis: ANALYSIS, files, purpose: request }, async (sandbox) => {
    const pins = await sandbox.expect({ argv: ['sh', '-c', `[ ! -e ${PINS} ] || cat ${PINS}`] });
    return { pins: pins.toString().match(/.+/g) ?? [], found: await analyse<PythonSurvey>(sandbox, request) };
  });
}

/** The modules that offer a public function. */
function docstringsOf({ callables }: PythonSurvey): { docstrings?: string[] } {
  return callables.length > 0 ? { docstrings: [...new Set(callables.map(({ module }) => module))] } : {};
}

async function surveyPip(sandboxes: Sandboxes, { name, value }: Origin): Promise<Surveyed> {
  const recipe = surveyRecipe(name, [pipInstall([value]), sdistScript(name)]);
  const { pins, found } = await survey(sandboxes, recipe, new Map(), { distribution: name, project: SDIST_FOLDER });
  const isOwn = (pin: string): number => Number(distributionOf(pin) === name);
  const file = {
    license: /^(?!UNKNOWN).{1,60}$/.exec(found.license ?? '')?.[0],
    pip: pins.toSorted((a, b) => isOwn(b) - isOwn(a)),
  };
  const readme = found.hasReadme ? { readme: true } : {};
  const whole = { ...readme, ...docstringsOf(found), ...(found.pages.length > 0 && { sdist: found.pages }) };
  const docs = { short: { named: readme }, whole: { named: whole } };
  return { file, docs, src: new Map(), subjects: pythonSubjects(found), problems: found.problems };
}

async function surveyPythonTree(sandboxes: Sandboxes, { name }: Origin, tree: Files): Promise<Surveyed> {
  const src = importable(tree, name);
  const { pins, found } = await survey(
    sandboxes,
    surveyRecipe(name, installsOf(tree), tree),
    new Map([...under('src', src), ...under('project', tree)]),
    { src: `${SURVEY_FOLDER}/src`, project: `${SURVEY_FOLDER}/project` },
  );
  const docs = { short: { named: {} }, whole: { named: docstringsOf(found) } };
  const file = pins.length > 0 ? { pip: pins } : {};
  return { file, docs, src, subjects: pythonSubjects(found), problems: found.problems };
}

export const pythonForger: Forger = {
  language: 'python',
  title: 'Python',
  driverFile: 'driver.py',
  usualTarget: 'javascript',
  packages: 'pip',
  endings: ['.py'],
  projectFiles: ['setup.py', 'pyproject.toml'],
  lineComment: '#',
  importKeyword: 'import',
  surveyPackage: surveyPip,
  surveyTree: surveyPythonTree,
  sampleFlags: [],

  async sample({ sandbox, program, cpu }, { driver }, inputs) {
    await putForkScripts(sandbox, 'sample.py');
    const env = { ...program.env, ...conditionsEnv(RECORDING) };
    const call = forkCall({ driver, limits: SAMPLE_LIMITS }, inputs, env, { patienceSeconds: SAMPLE_CPU_SECONDS });
    const answers = forkAnswers<string | null>((await cpu.one(() => sandbox.run(...call))).stdout);
    return inputs.map((_, index) => {
      const answer = answers[index];
      const stdout = typeof answer === 'string' ? Buffer.from(answer, 'base64') : undefined;
      // A fork's output is cut at the limit, and the driver may not notice.
      return stdout && stdout.length < SAMPLE_LIMITS.outputMb * 2 ** 20 ? stdout : undefined;
    });
  },
};
