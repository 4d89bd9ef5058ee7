import { relative, resolve, sep } from 'node:path';
import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Lowest first. A folder may import only from the rows above its own. */
const LAYERS = [
  ['specs'],
  ['images'],
  ['oracle'],
  ['runner/targets'],
  ['runner/judge'],
  ['runner/gateway'],
  ['runner/agents'],
  ['runner/refine'],
  ['runner/runs'],
  ['runner/reports', 'runner/authoring'],
  ['runner/cli'],
];

const LANGUAGE_FOLDER = /^(runner\/targets|oracle\/sources)\/[^/]+\//;
const REGISTRY = /^(runner\/targets|oracle\/sources)\/[\w-]*registry\.ts$/;
/** Function tasks are Python by definition, so the code that writes or runs them may use Python's folders. */
const PYTHON_ONLY = /^runner\/(authoring\/(function|repoexec)|targets\/python)\//;

/** Why one file may not import another, if it may not. Both paths start at the repository's root. */
function importFault(from, to) {
  const [own, other] = [from, to].map((path) => LAYERS.flat().find((folder) => path.startsWith(`${folder}/`)));
  const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));
  if (own && other && own !== other && rowOf(other) >= rowOf(own)) return `${own}/ may import only lower layers.`;
  const language = LANGUAGE_FOLDER.exec(to)?.[0];
  if (language === undefined || from.startsWith(language) || REGISTRY.test(from)) return undefined;
  if (PYTHON_ONLY.test(from) && language.endsWith('/python/')) return undefined;
  return `Only a registry may import from ${language}. Add what you need to the language's interface.`;
}

const imports = {
  create(context) {
    const fromRoot = (path) => relative(import.meta.dirname, path).replaceAll(sep, '/');
    const check = ({ source }) => {
      if (!String(source?.value).startsWith('.')) return;
      const message = importFault(fromRoot(context.filename), fromRoot(resolve(context.filename, '..', source.value)));
      if (message) context.report({ node: source, message });
    };
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};

export default typescript.config(
  { ignores: ['dist/', '.venv/', '__tests__/fixtures/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['{specs,images,oracle,runner,bench,examples}/**/*.{ts,tsx}'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    files: ['__tests__/**/*.ts'],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.jest },
  },
  {
    files: ['{specs,images,oracle,runner}/**/*.{ts,tsx}'],
    plugins: { portjudge: { rules: { imports } } },
    rules: { 'portjudge/imports': 'error' },
  },
);
