import { readFileSync } from 'node:fs';
import { COPY_NODE, EMPTY, NODE_PATH, type Recipe } from '../../../images/recipes/recipe.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { EVERYDAY_TOOLS, REMOVE_PERL, sharedLibraries } from '../images.ts';

const NODE_VERSION = [NODE_PATH, '--version'];

export const JAVASCRIPT_WORKSPACE: Recipe = {
  name: 'workspace-javascript',
  from: EVERYDAY_TOOLS,
  copy: [COPY_NODE],
  script: REMOVE_PERL,
  toolchain: NODE_VERSION,
};

export const GUARD_PATH = '/usr/local/lib/guard.cjs';

const GUARD: Recipe = {
  name: 'guard-node',
  from: EVERYDAY_TOOLS,
  get files() {
    return filesOf({ 'guard.cjs': readFileSync(packagePath('runner/targets/javascript/guard.cjs')) });
  },
  script: `install -D -m 644 guard.cjs /guard${GUARD_PATH}`,
};

const COPY_GUARD = { from: GUARD, path: '/guard/.', into: '/' };

export const JAVASCRIPT_JUDGE: Recipe = {
  name: 'judge-javascript',
  from: EMPTY,
  copy: [sharedLibraries('runtime-node', ['libstdc++.so.6', 'libatomic.so.1']), COPY_NODE, COPY_GUARD],
  toolchain: NODE_VERSION,
};
