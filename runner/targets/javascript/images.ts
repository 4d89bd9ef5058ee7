import { COPY_NODE, EMPTY, NODE_PATH, type Recipe } from '../../../images/recipes/recipe.ts';
import { EVERYDAY_TOOLS, REMOVE_PERL, sharedLibraries } from '../images.ts';

const NODE_VERSION = [NODE_PATH, '--version'];

export const JAVASCRIPT_WORKSPACE: Recipe = {
  name: 'workspace-javascript',
  from: EVERYDAY_TOOLS,
  copy: [COPY_NODE],
  script: REMOVE_PERL,
  toolchain: NODE_VERSION,
};

export const JAVASCRIPT_JUDGE: Recipe = {
  name: 'judge-javascript',
  from: EMPTY,
  copy: [sharedLibraries('runtime-node', ['libstdc++.so.6', 'libatomic.so.1']), COPY_NODE],
  toolchain: NODE_VERSION,
};
