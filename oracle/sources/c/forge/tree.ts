import { posix } from 'node:path';
import { C_ORACLE, pipInstall } from '../../../../images/recipes/oracles.ts';
import { aptInstall, type Recipe } from '../../../../images/recipes/recipe.ts';
import type { Sandboxes } from '../../../../images/sandboxes.ts';
import { byText } from '../../../../specs/digest.ts';
import { type Files, under } from '../../../../specs/files/folder.ts';
import { analyse, inSurveySandbox, SURVEY_FOLDER } from '../../../survey/analyse.ts';
import { BESIDE_LIBRARY, filesWhere, LICENCE } from '../../../survey/forger.ts';
import type { Surveyed } from '../../../survey/survey.ts';
import { cSubjects, linkable } from './subjects.ts';
import type { CCallable, CSurvey } from './survey.ts';

const ROOT = `${SURVEY_FOLDER}/src`;

export const C_ANALYSIS = 'oracle/sources/c/forge/c_analysis';

export const C_SURVEY_IMAGE: Recipe = {
  name: 'forge-c',
  from: C_ORACLE,
  script: [
    aptInstall(['python3', 'python3-venv', 'ca-certificates']),
    'python3 -m venv /opt/venv',
    pipInstall(['libclang==18.1.1']),
  ].join('\n'),
};

/** These flags drop the functions that no driver calls, so a symbol that only they need may be missing. */
export const LOOSE_LINKING = ['-ffunction-sections', '-Wl,--gc-sections'];

export function isLibraryCode(path: string): boolean {
  return !BESIDE_LIBRARY.test(path) && !/^(\.|(programs|scripts|tools|contrib)\/)/.test(path);
}

/** The paths with this ending. Those near the top come first, since they are more likely the library itself. */
export function withEnding(paths: string[], ending: string): string[] {
  const depthOf = (path: string): number => path.split('/').length;
  return paths.filter((path) => path.endsWith(ending)).sort((a, b) => depthOf(a) - depthOf(b) || byText(a, b));
}

/** Puts every folder with a header on the include path, but behind the system's own headers. */
export function includeFlags(paths: string[], root: string): string[] {
  const folders = withEnding(paths, '.h').flatMap((path) => [posix.dirname(path), posix.join(path, '../..')]);
  const inside = [...new Set(folders)].filter((folder) => folder !== '..').map((folder) => posix.join(root, folder));
  return inside.flatMap((folder) => [`-iquote${folder}`, `-idirafter${folder}`]);
}

export async function surveyCTree(sandboxes: Sandboxes, tree: Files): Promise<Surveyed> {
  const own = filesWhere(tree, (path) => /\.(c|h|inc|def|tab)$/.test(path) && isLibraryCode(path));
  const paths = [...own.keys()];
  const flags = [`-I${ROOT}`, `-I${ROOT}/include`, ...includeFlags(paths, ROOT)];
  const placed = (ending: string): string[] => withEnding(paths, ending).map((path) => `${ROOT}/${path}`);
  const request = { root: ROOT, headers: placed('.h'), sources: placed('.c'), headerFlags: flags, sourceFlags: flags };
  const survey = await inSurveySandbox(
    sandboxes,
    { recipe: C_SURVEY_IMAGE, analysis: C_ANALYSIS, files: under('src', own), purpose: request },
    (sandbox) => analyse<CSurvey>(sandbox, request),
  );

  const { kept, problems } = linkable(survey.units);
  const isKept = (path: string): boolean => !path.endsWith('.c') || kept.some(({ file }) => file === path);
  const obstacleOf = ({ id }: CCallable): string | undefined =>
    survey.definitions.some((each) => each.id === id && isKept(each.file)) ? undefined : 'not defined in a usable file';
  return {
    file: { flags: [...includeFlags(paths, 'src'), ...LOOSE_LINKING] },
    src: filesWhere(tree, (path) => (own.has(path) && isKept(path)) || LICENCE.test(path)),
    docs: { short: { named: {} }, whole: { named: placed('.h').length > 0 ? { src: ['**/*.h'] } : {} } },
    subjects: cSubjects(survey, { includeOf: (header) => `"${posix.relative(ROOT, header)}"`, obstacleOf }),
    problems: [...survey.problems, ...problems],
  };
}
