import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { PYTHON_ORACLE, PYTHON_PATH } from './oracles.ts';
import type { Recipe } from './recipe.ts';

const OFFICIAL_MICROMAMBA: NonNullable<Recipe['copy']> = [
  { from: { root: 'pulled', reference: 'mambaorg/micromamba:2.3.2' }, path: '/bin/micromamba', into: '/tmp' },
];

/** The host's micromamba, where it has one that runs in a Linux container. */
function borrowedMicromamba(): Buffer | undefined {
  const files = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'micromamba'));
  const file = process.platform === 'linux' ? files.find((path) => existsSync(path)) : undefined;
  return file === undefined ? undefined : readFileSync(file);
}

const recipes = new Map<string, Recipe>();

/** `PYTHON_ORACLE` with conda-forge's build of another Python at `PYTHON_PATH`. */
export function condaPython(version: string): Recipe {
  const known = recipes.get(version);
  if (known) return known;
  const borrowed = borrowedMicromamba();
  const create = `create -q -y -r /tmp/mamba -p /opt/venv --override-channels -c conda-forge python=${version} pip`;
  const recipe: Recipe = {
    name: `python-${version.replace('.', '-')}`,
    from: PYTHON_ORACLE,
    ...(borrowed ? { files: new Map([['micromamba', borrowed]]) } : { copy: OFFICIAL_MICROMAMBA }),
    script: [
      ...(borrowed ? ['install micromamba /tmp/micromamba'] : []),
      'rm -rf /opt/venv',
      `HOME=/tmp/mamba /tmp/micromamba ${create} \${SSL_CERT_FILE:+--ssl-verify "$SSL_CERT_FILE"}`,
      'rm -rf /tmp/mamba /tmp/micromamba /opt/venv/conda-meta',
    ].join('\n'),
    toolchain: [PYTHON_PATH, '--version'],
  };
  recipes.set(version, recipe);
  return recipe;
}
