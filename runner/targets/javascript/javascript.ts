import { NODE_PATH } from '../../../images/recipes/recipe.ts';
import { JAVASCRIPT_JUDGE, JAVASCRIPT_WORKSPACE } from '../images.ts';
import { JUDGE_FOLDER, type Target } from '../target.ts';

const ENTRY = 'main.mjs';

export const javascript: Target = {
  guide: {
    language: 'JavaScript',
    rules: [
      `The entry point is \`${ENTRY}\`, run as \`node ${ENTRY} ARGS…\`. It may import other files of your port.`,
      'Use only Node’s built-in modules: no npm package, `node_modules`, native addon or WebAssembly, and not ' +
        '`child_process`, `cluster` or the network modules.',
    ],
  },
  images: { workspace: JAVASCRIPT_WORKSPACE, judge: JAVASCRIPT_JUDGE },
  isCompiled: false,
  entryNames: ENTRY,
  hasEntry: ({ files, links, entry = ENTRY }) => files.has(entry) || links.has(entry),
  build: (port) => Promise.resolve({ product: port, log: '', diagnostics: '' }),
  program: ({ entry = ENTRY }) => ({ argv: [NODE_PATH, '--no-addons', `${JUDGE_FOLDER}/${entry}`] }),
  outOfMemory: /JavaScript heap out of memory|Array buffer allocation failed/,
};
