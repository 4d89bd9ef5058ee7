import { readFileSync } from 'node:fs';
import { copyOfNode, DEFAULT_NODE } from '../../../images/recipes/node.ts';
import { EMPTY, NODE_PATH, type Recipe } from '../../../images/recipes/recipe.ts';
import { filesOf } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { EVERYDAY_TOOLS, REMOVE_PERL, sharedLibraries } from '../images.ts';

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

const LIBRARIES = sharedLibraries('runtime-node', ['libstdc++.so.6', 'libatomic.so.1']);

/** A run records images by name, so each release has names of its own. */
export function nodeImages(version: string): { workspace: Recipe; judge: Recipe } {
  const name = version === DEFAULT_NODE ? 'javascript' : `javascript-node-${parseInt(version)}`;
  const [node, toolchain] = [copyOfNode(version), [NODE_PATH, '--version']];
  return {
    workspace: { name: `workspace-${name}`, from: EVERYDAY_TOOLS, copy: [node], script: REMOVE_PERL, toolchain },
    judge: { name: `judge-${name}`, from: EMPTY, copy: [LIBRARIES, node, COPY_GUARD], toolchain },
  };
}

export const { workspace: JAVASCRIPT_WORKSPACE, judge: JAVASCRIPT_JUDGE } = nodeImages(DEFAULT_NODE);
