import { imageName, type Recipe, shellWord } from '../../../images/recipes/recipe.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import type { Attempt } from '../agent.ts';
import { IN_WORKSPACE } from '../workspace/shell.ts';
import type { WorkspaceNeeds } from '../workspace/workspace.ts';
import { type Launcher, launcherIn, launchFolders } from './launch.ts';
import { copyOfProgram, PROGRAM_FOLDER, PROGRAM_PATH } from './program.ts';
import type { Scaffold } from './scaffold.ts';

/** The program keeps its conversation here, where a model that clears `/tmp` does not remove it. */
const HOME = '/home/agent';

function withProgram(plain: Recipe, scaffold: Scaffold): Recipe {
  const name = `${plain.name}-${imageName(scaffold.name)}`;
  return {
    name,
    from: { name, from: plain, copy: [copyOfProgram(scaffold.recipe)] },
    // Some programs trust ripgrep only where a system would install it.
    copy: [{ from: scaffold.recipe, path: `${PROGRAM_FOLDER}/bin/rg`, into: '/usr/local/bin' }],
    toolchain: plain.toolchain,
  };
}

export function workspaceNeeds(scaffold: Scaffold): WorkspaceNeeds {
  // An image is looked up by its recipe object, so each target's recipe is made once.
  const recipes = new Map<Recipe, Recipe>();
  return {
    recipe(plain) {
      const recipe = recipes.get(plain) ?? withProgram(plain, scaffold);
      recipes.set(plain, recipe);
      return recipe;
    },
    memoryMb: scaffold.memoryMb,
    processes: 512,
    folders: { ...launchFolders(scaffold), [HOME]: { sizeMb: 512, writable: true, executable: true } },
  };
}

export async function launcherInWorkspace(scaffold: Scaffold, { workspace: { sandbox } }: Attempt): Promise<Launcher> {
  const PATH = `${IN_WORKSPACE.env?.PATH}:${PROGRAM_PATH}`;
  const env = { ...IN_WORKSPACE.env, PATH, HOME, SHELL: '/bin/bash', ...scaffold.env };
  // Some programs run each command in a login shell, where Debian's own profile would take `check` off the PATH.
  await sandbox.put(HOME, filesOf({ '.profile': `export PATH=${shellWord(env.PATH)}\n` }));
  return launcherIn(sandbox, scaffold, { cwd: IN_WORKSPACE.cwd, env });
}
