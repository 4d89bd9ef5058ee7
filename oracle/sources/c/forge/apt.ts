import { posix } from 'node:path';
import { type Recipe, shellWord } from '../../../../images/recipes/recipe.ts';
import type { Sandbox, Sandboxes } from '../../../../images/sandboxes.ts';
import { ifLasting, LastingError } from '../../../../specs/errors.ts';
import type { LibraryFile } from '../../../../specs/suite/task.ts';
import { analyse, inSurveySandbox } from '../../../survey/analyse.ts';
import type { Origin } from '../../../survey/forger.ts';
import { graphOf, reachable } from '../../../survey/graph.ts';
import type { Surveyed } from '../../../survey/survey.ts';
import { libraryRecipe } from '../../library.ts';
import { aptSourceRecipe, SOURCE_FOLDER } from '../debian-source.ts';
import { cSubjects, linkable } from './subjects.ts';
import type { CSurvey } from './survey.ts';
import { C_ANALYSIS, C_SURVEY_IMAGE, includeFlags, isLibraryCode, LOOSE_LINKING, withEnding } from './tree.ts';

const INCLUDE = '/usr/include';

async function linesOf(sandbox: Sandbox, ...argv: string[]): Promise<string[]> {
  return (await sandbox.expect({ argv })).toString().match(/.+/g) ?? [];
}

/** Reads what an installed package holds. The pin leaves Debian's revision open, since a mirror keeps only the newest. */
async function describePackage(sandbox: Sandbox, name: string) {
  const format = '${Version}\n${source:Package}';
  const [version = '', source = ''] = await linesOf(sandbox, 'dpkg-query', '-Wf', format, name);
  const paths = await linesOf(sandbox, 'dpkg-query', '-L', name);
  const link = paths.flatMap((path) => /^\/usr\/lib\/(?:[^/]+\/)?lib([\w.+-]+)\.(?:so|a)$/.exec(path)?.[1] ?? []);
  const headers = withEnding(paths, '.h').filter((path) => path.startsWith(`${INCLUDE}/`));
  return { pin: `${name}=${version.replace(/-[^-]+$/, '-*')}`, source, headers, link: [...new Set(link)] };
}

/** The survey image with the package's Debian source in it, if a mirror has that. */
async function withSource(
  sandboxes: Sandboxes,
  image: Recipe,
  name: string,
  file: LibraryFile,
): Promise<Recipe | undefined> {
  const from = aptSourceRecipe({ ...file, name, folder: '', digest: '' });
  const copy = [{ from, path: posix.dirname(SOURCE_FOLDER), into: posix.join(SOURCE_FOLDER, '../..') }];
  const recipe = { name: `forge-${image.name}`, from: image, copy };
  const built = await sandboxes.image(recipe).catch(ifLasting(() => undefined));
  return built && recipe;
}

/** The source files that the public functions need, to be compiled for gcov. */
function neededFiles({ units, definitions, callables }: CSurvey): string[] {
  const { kept } = linkable(units);
  const offered = callables.flatMap(({ id, header }) => (header === null ? [] : [id]));
  const reached = reachable(graphOf(definitions), offered);
  const [files, ids] = [new Set(reached.map(({ file }) => file)), new Set(reached.map(({ id }) => id))];
  return kept
    .filter(({ file, defines }) => files.has(file) || defines.some((id) => ids.has(id)))
    .map(({ file }) => file);
}

export async function surveyApt(sandboxes: Sandboxes, { name, value }: Origin): Promise<Surveyed> {
  const image = libraryRecipe(C_SURVEY_IMAGE, { name, apt: [value] });
  const { pin, source, headers, link } = await inSurveySandbox(
    sandboxes,
    { recipe: image, analysis: C_ANALYSIS, purpose: 'package' },
    (sandbox) => describePackage(sandbox, value.replace(/=.*/, '')),
  );
  if (headers.length === 0) throw new LastingError(`${value} has no C header; name the library's -dev package`);
  const included = (path: string): string => path.replace(/^\/usr\/include\/(\w+-linux-\w+\/)?/, '');
  const folders = new Set(headers.map((path) => posix.dirname(path)).filter((folder) => folder !== INCLUDE));
  const headerFlags = [...folders].map((folder) => `-idirafter${folder}`);

  const sourced = await withSource(sandboxes, image, name, { apt: [pin], coverage: { aptSource: source, files: [] } });
  const { survey, paths } = await inSurveySandbox(
    sandboxes,
    { recipe: sourced ?? image, analysis: C_ANALYSIS, purpose: 'survey' },
    async (sandbox) => {
      const all = sourced ? await linesOf(sandbox, 'find', SOURCE_FOLDER, '-name', '*.[ch]', '-printf', '%P\n') : [];
      const paths = all.filter(isLibraryCode);
      const sources = withEnding(paths, '.c').map((path) => `${SOURCE_FOLDER}/${path}`);
      const sourceFlags = [...includeFlags(paths, SOURCE_FOLDER), ...headerFlags];
      const request = { root: SOURCE_FOLDER, headers, sources, headerFlags, sourceFlags };
      return { paths, survey: await analyse<CSurvey>(sandbox, request) };
    },
  );

  const files = neededFiles(survey);
  const flags = [...includeFlags(paths, '.'), ...headerFlags, '-ffunction-sections'];
  const compiled = files.length > 0 ? { aptSource: source, files: files.map(shellWord), flags } : {};
  const hasCodeInHeaders = survey.definitions.some(({ file, kind }) => kind === 'function' && headers.includes(file));
  const definitions = survey.definitions.map((each) => ({ ...each, file: each.file.replace(`${INCLUDE}/`, '') }));
  return {
    file: {
      ...{ apt: [pin], link, flags: [...headerFlags, ...LOOSE_LINKING] },
      coverage: { ...compiled, ...(hasCodeInHeaders && { headers }) },
    },
    src: new Map(),
    docs: { short: { named: {} }, whole: { named: { apt: ['**'] } } },
    subjects: cSubjects(
      { ...survey, definitions },
      { includeOf: (path) => `<${included(path)}>`, obstacleOf: ({ header }) => (header ? undefined : 'not public') },
    ),
    problems: [
      ...survey.problems,
      ...(sourced ? [] : [`the Debian source of ${source} could not be fetched, so coverage is not measured`]),
      ...linkable(survey.units.filter(({ error }) => error !== null)).problems,
    ],
  };
}
