import { existsSync } from 'node:fs';
import { basename, dirname, extname, posix, resolve } from 'node:path';
import { type Fault, throwIfFaults } from '../../../specs/errors.ts';
import { type Files, isFolder, readFolder, under } from '../../../specs/files/folder.ts';
import { orThrow } from '../../../specs/files/text.ts';
import { readSettings, type Settings } from '../../../specs/files/yaml.ts';
import { readBytes } from '../../../specs/files/bytes.ts';
import { PYTHON_ORACLE } from '../../../images/recipes/oracles.ts';
import { aptInstall, imageName, type Recipe, shellWord } from '../../../images/recipes/recipe.ts';
import type { AgentFile } from '../../../specs/formats/agent.ts';
import type { Scaffold } from './scaffold.ts';

const DEFAULT_PATH = '/opt/venv/bin:/usr/local/bin:/usr/bin:/bin';

function readFiles(file: string, { value, faultAt }: Settings<AgentFile>): Files {
  const faults: Fault[] = [];
  const entries = (value.files ?? []).flatMap((name, index): [string, Buffer][] => {
    const source = resolve(dirname(file), name);
    const path = posix.normalize(name).replace(/\/$/, '');
    const inside = !posix.isAbsolute(path) && path !== '.' && !path.split('/').includes('..');
    if (inside && existsSync(source)) {
      return isFolder(source) ? [...under(path, readFolder(source))] : [[path, readBytes(source)]];
    }
    faults.push(
      faultAt(['files', index], `files: expected a file or folder beside or below this file, found "${name}"`),
    );
    return [];
  });
  throwIfFaults(faults);
  return new Map(entries);
}

function recipeOf(name: string, { image, apt = [], pip = [], setup }: AgentFile, files: Files): Recipe {
  const steps = [
    apt.length > 0 ? aptInstall(apt) : '',
    pip.length > 0 ? `python3 -m pip install --no-cache-dir --progress-bar off ${pip.map(shellWord).join(' ')}` : '',
    setup ?? '',
  ].filter((step) => step !== '');
  const path = image === undefined ? ['export PATH=/opt/venv/bin:$PATH'] : [];
  return {
    name: `scaffold-${imageName(name)}`,
    from: image === undefined ? PYTHON_ORACLE : { root: 'pulled', reference: image },
    // Without a setup script, a change to the agent's code needs no new image.
    files: setup === undefined ? undefined : files,
    script: steps.length === 0 ? undefined : [...path, ...steps].join('\n'),
  };
}

/** A user's own scaffold. */
export function readAgentFile(file: string): Scaffold {
  const settings = orThrow((faults) => readSettings<AgentFile>(file, 'agent', faults));
  const { name = basename(file, extname(file)), version, image, command, env = {}, memoryMb = 2048 } = settings.value;
  const files = readFiles(file, settings);
  const variables = Object.entries({ ...(image === undefined && { PATH: DEFAULT_PATH }), ...env });
  return {
    name,
    version: String(version ?? 'unknown'),
    recipe: recipeOf(name, settings.value, files),
    files,
    argv: typeof command === 'string' ? ['/bin/sh', '-c', command] : command,
    env: Object.fromEntries(variables.map(([variable, value]) => [variable, String(value)])),
    memoryMb,
  };
}
