import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Lowest first. A folder may import only from the rows above its own. */
const layers = [
  ['specs'],
  ['images'],
  ['oracle'],
  ['runner/judge'],
  ['runner/agents'],
  ['runner/runs'],
  ['runner/reports', 'runner/authoring'],
  ['runner/cli'],
];

const importOrder = layers.slice(0, -1).flatMap((row, index) =>
  row.map((folder) => {
    const barred = layers
      .slice(index)
      .flat()
      .filter((other) => other !== folder)
      .map((other) => (folder.startsWith('runner/') ? other.replace('runner/', '(runner/)?') : other));
    const pattern = { regex: `^(\\.\\./)+(${barred.join('|')})/`, message: `${folder}/ may import only lower layers.` };
    return { files: [`${folder}/**/*.ts`], rules: { 'no-restricted-imports': ['error', { patterns: [pattern] }] } };
  }),
);

export default typescript.config(
  { ignores: ['dist/', '.venv/', '__tests__/fixtures/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ['runner/reports/html/page/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['{specs,images,oracle,runner,bench,examples}/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['__tests__/**/*.ts'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.jest },
  },
  importOrder,
);
