import { officialImage } from '../../../images/build/roots.ts';
import type { Recipe, Root } from '../../../images/recipes/recipe.ts';
import { type Files, filesOf, under } from '../../../specs/files/folder.ts';

const STEP_FOLDER = '/.build';

/** The build arguments that name the roots, so that a mirror or a local image can stand in. */
const ROOT_ARGUMENTS = { debian: 'DEBIAN_IMAGE', node: 'NODE_IMAGE' } as const;

/** The exec form, since the classic builder has no other way to take a script of several lines. */
function runLine({ script = '', files }: Recipe): string {
  const body = files ? `cd ${STEP_FOLDER}\n${script}\nrm -r ${STEP_FOLDER}` : script;
  return `RUN ${JSON.stringify(['sh', '-ec', `export DEBIAN_FRONTEND=noninteractive\n${body}`])}`;
}

/**
 * A build context for a recipe: a Dockerfile with one stage for each recipe that it rests on, and their files.
 * `lastLines` end the last stage.
 */
export function buildContext(recipe: Recipe, lastLines: string[]): Files {
  const stages = new Map<string, string[]>();
  const defaults = new Set<string>();
  const context = new Map<string, Buffer>();

  function imageOf(root: Root): string {
    if (root.root === 'pulled') return root.reference;
    if (root.root === 'empty') return 'scratch';
    defaults.add(`ARG ${ROOT_ARGUMENTS[root.root]}=${officialImage(root)}`);
    return `\${${ROOT_ARGUMENTS[root.root]}}`;
  }

  function stageOf(source: Recipe | Root): string {
    const name = 'root' in source ? `root-${source.root}` : source.name;
    if (stages.has(name)) return name;
    if ('root' in source) {
      stages.set(name, [`FROM ${imageOf(source)} AS ${name}`]);
      return name;
    }
    const { from, copy = [], files, script } = source;
    for (const [path, data] of under(name, files ?? new Map())) context.set(path, data);
    stages.set(name, [
      `FROM ${'root' in from ? imageOf(from) : stageOf(from)} AS ${name}`,
      ...copy.map((entry) => `COPY --from=${stageOf(entry.from)} ${entry.path} ${entry.into}/`),
      ...(files ? [`COPY ${name}/ ${STEP_FOLDER}/`] : []),
      ...(script === undefined ? [] : [runLine(source)]),
    ]);
    return name;
  }

  stages.get(stageOf(recipe))?.push(...lastLines);
  const text = [[...defaults], ...stages.values()].map((lines) => `${lines.join('\n')}\n`).join('\n');
  return new Map([...filesOf({ Dockerfile: text }), ...context]);
}
