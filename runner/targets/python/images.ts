import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONDA_FILES, condaInstall } from '../../../images/recipes/conda.ts';
import { PYTHON_ORACLE, PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import { imageName, type Recipe, shellWord } from '../../../images/recipes/recipe.ts';
import { libraryRecipe } from '../../../oracle/sources/library.ts';
import { TASK_FOLDER } from '../../../specs/brief.ts';
import { filesOf, readFolder, under } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { MODULE_FILE, REPOSITORY_FOLDER, type TargetFunction } from '../../../specs/suite/function.ts';
import type { Library, Task } from '../../../specs/suite/task.ts';
import { PORT_ROOT } from '../graph.ts';

const recipes = new Map<string, Recipe>();

/** `PYTHON_ORACLE` with conda-forge's build of another Python at `PYTHON_PATH`. */
export function condaPython(version: string): Recipe {
  const recipe = recipes.get(version) ?? {
    name: `python-${version.replace('.', '-')}`,
    from: PYTHON_ORACLE,
    files: CONDA_FILES,
    script: condaInstall('/opt/venv', [`python=${version}`, 'pip']),
    toolchain: [PYTHON_PATH, '--version'],
  };
  recipes.set(version, recipe);
  return recipe;
}

export function pythonRecipe({ suite }: Task): Recipe {
  return suite.python === undefined ? PYTHON_ORACLE : condaPython(suite.python);
}

const made = new WeakMap<Library, Map<string, Recipe>>();

/** A library's tasks share its images, and `src/` is read once for them all. */
function once(library: Library, key: string, make: () => Recipe): Recipe {
  const recipes = made.get(library) ?? new Map<string, Recipe>();
  const recipe = recipes.get(key) ?? make();
  made.set(library, recipes.set(key, recipe));
  return recipe;
}

/** The library's packages and its `src/`. No container runs this image, since it holds the originals. */
export function repositoryRecipe(task: Task, { repoexec }: TargetFunction): Recipe {
  const { library } = task;
  // A check script names its project by this path.
  const folder = repoexec ? `/input/${repoexec.project}` : REPOSITORY_FOLDER;
  return once(library, folder, () => {
    const from = libraryRecipe(pythonRecipe(task), library);
    const src = readFolder(join(library.folder, 'src'));
    if (src.size === 0) return from;
    const script = [
      `mkdir -p ${folder} && cp -r src/. ${folder}`,
      ...(repoexec ? [`ln -s ${folder} ${REPOSITORY_FOLDER}`] : []),
      `${PYTHON_PATH} -I -m compileall -qq ${folder} || true`,
    ];
    return { name: `repository-${imageName(library.name)}`, from, files: under('src', src), script: script.join('\n') };
  });
}

/**
 * The repository with a link for the target's module. In a judge's container the link leads to the candidate's
 * module. A workspace mounts nothing on that folder, so there it leads on to the module of the brief.
 */
export function functionRecipe(task: Task, target: TargetFunction): Recipe {
  const { module, site, repoexec } = target;
  return once(task.library, JSON.stringify([module, site.text, repoexec?.project]), () => ({
    name: `function-${imageName(module)}`,
    from: repositoryRecipe(task, target),
    files: filesOf({
      'withhold.py': readFileSync(packagePath('runner/targets/python/withhold.py')),
      original: site.text,
    }),
    script: [
      `${PYTHON_PATH} -I withhold.py ${shellWord(module)} original ${REPOSITORY_FOLDER} ${PORT_ROOT}/${MODULE_FILE}`,
      `mkdir ${PORT_ROOT} && ln -s ${TASK_FOLDER}/${MODULE_FILE} ${PORT_ROOT}/${MODULE_FILE}`,
      `for name in python python3; do printf '#!/bin/sh\\nexec ${PYTHON_PATH} "$@"\\n' >/usr/local/bin/$name; done`,
      'chmod +x /usr/local/bin/python /usr/local/bin/python3',
      'useradd --uid 1000 --no-create-home --home-dir /tmp --shell /bin/bash agent',
    ].join('\n'),
    toolchain: [PYTHON_PATH, '--version'],
  }));
}
