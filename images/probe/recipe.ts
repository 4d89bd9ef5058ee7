import { readFileSync } from 'node:fs';
import { filesOf } from '../../specs/files/folder.ts';
import { packagePath } from '../../specs/package.ts';
import { C_ORACLE } from '../recipes/oracles.ts';
import { EMPTY, type Recipe } from '../recipes/recipe.ts';

export const PROBE_PATH = '/probe';

/** An image that holds the probe and nothing else. */
export function probeRecipe(): Recipe {
  const build: Recipe = {
    name: 'probe-build',
    from: C_ORACLE,
    files: filesOf({ 'probe.c': readFileSync(packagePath('images', 'probe', 'probe.c')) }),
    script: `gcc -std=gnu17 -O2 -s -static -o ${PROBE_PATH} probe.c`,
  };
  return { name: 'probe', from: EMPTY, copy: [{ from: build, path: PROBE_PATH, into: '/' }] };
}
