import { aptInstall, DEBIAN, type Recipe, shellWord } from './recipe.ts';

export const PYTHON_PATH = '/opt/venv/bin/python';

/** A program that has this library preloaded sees the clock moved by `FAKETIME`. */
export const FAKETIME_PATH = '/usr/local/lib/libfaketime.so';

const LINK_FAKETIME = `ln -s /usr/lib/*/faketime/libfaketimeMT.so.1 ${FAKETIME_PATH}`;

/** This image and the next lie outside `oracle/sources/` because scaffolds and the isolation probe build on them too. */
export const PYTHON_ORACLE: Recipe = {
  name: 'oracle-python',
  from: DEBIAN,
  script: [
    aptInstall(['python3', 'python3-venv', 'ca-certificates', 'tzdata', 'libfaketime']),
    LINK_FAKETIME,
    'python3 -m venv /opt/venv',
  ].join('\n'),
  toolchain: [PYTHON_PATH, '--version'],
};

export const C_ORACLE: Recipe = {
  name: 'oracle-c',
  from: DEBIAN,
  script: [aptInstall(['g++', 'libfaketime']), LINK_FAKETIME].join('\n'),
  toolchain: ['g++', '--version'],
};

/** A line of a recipe's script, for an image made from `PYTHON_ORACLE`. */
export function pipInstall(requirements: readonly string[]): string {
  return `${PYTHON_PATH} -m pip install --no-cache-dir --progress-bar off ${requirements.map(shellWord).join(' ')}`;
}
