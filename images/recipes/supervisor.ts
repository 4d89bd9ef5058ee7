import { readFolder } from '../../specs/files/folder.ts';
import { packagePath } from '../../specs/package.ts';
import type { Recipe } from './recipe.ts';
import { C_ORACLE } from './oracles.ts';

export const SUPERVISOR_PATH = '/.portjudge/supervisor';

let compiled: Recipe | undefined;

function supervisorBuild(): Recipe {
  return (compiled ??= {
    name: 'supervisor',
    from: C_ORACLE,
    files: readFolder(packagePath('images', 'supervisor')),
    script: `mkdir /.portjudge && gcc -std=gnu17 -O2 -s -static -o ${SUPERVISOR_PATH} *.c`,
  });
}

/** The supervisor is the last layer, so any image can take it and a change to it rebuilds nothing else. */
export function supervised(recipe: Recipe): Recipe {
  return { name: recipe.name, from: recipe, copy: [{ from: supervisorBuild(), path: '/.portjudge', into: '/' }] };
}
