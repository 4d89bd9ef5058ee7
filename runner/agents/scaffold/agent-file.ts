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
import { copyOfProgram, PROGRAM_FOLDER, PROGRAM_PATH, programRecipe } from './program.ts';
import type { Scaffold } from './scaffold.ts';

const DEFAULT_PATH = '/opt/venv/bin:/usr/local/bin:/usr/bin:/bin';

/** The exact version at the end of an npm package's name. */
export const PINNED_VERSION = /(?<=.@)\d+\.\d+\.\d+(-[\w.-]+)?$/;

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

/** A workspace holds only the target's toolchain, so these keys would be lost on the way there. */
function refuseWhatCannotEnterWorkspace({ value, faultAt }: Settings<AgentFile>): void {
  const faults = (['image', 'pip'] as const)
    .filter((key) => value[key] !== undefined)
    .map((key) =>
      faultAt([key], `${key} does not go with runsIn: workspace, which has the target’s image and no Python`),
    );
  if (value.apt?.length && value.setup === undefined) {
    faults.push(
      faultAt(
        ['apt'],
        `apt: only ${PROGRAM_FOLDER} reaches the workspace, so add a setup script that copies what you need to ${PROGRAM_FOLDER}/bin`,
      ),
    );
  }
  throwIfFaults(faults);
}

function containerRecipe(name: string, file: AgentFile, files: Files): Recipe {
  const { image, apt = [], pip = [], npm = [], npmScripts, setup } = file;
  const steps = [
    // A user's image may lack the libraries that Node needs, and the build is the place to find that out.
    npm.length > 0 ? `${PROGRAM_FOLDER}/bin/node --version\nexport PATH=$PATH:${PROGRAM_PATH}` : '',
    apt.length > 0 ? aptInstall(apt) : '',
    pip.length > 0 ? `python3 -m pip install --no-cache-dir --progress-bar off ${pip.map(shellWord).join(' ')}` : '',
    setup ?? '',
  ].filter((step) => step !== '');
  const path = image === undefined ? ['export PATH=/opt/venv/bin:$PATH'] : [];
  const program = npm.length > 0 && programRecipe(name, { npm, npmScripts }, files);
  return {
    name: `scaffold-${imageName(name)}`,
    from: image === undefined ? PYTHON_ORACLE : { root: 'pulled', reference: image },
    // Without a setup script, a change to the agent's code needs no new image.
    files: setup === undefined ? undefined : files,
    script: steps.length === 0 ? undefined : [...path, ...steps].join('\n'),
    ...(program && { copy: [copyOfProgram(program)], toolchain: program.toolchain }),
  };
}

/** The same agent file with another version of its first npm package. */
function atVersion(file: AgentFile, version: string): AgentFile {
  const [first = '', ...others] = file.npm ?? [];
  return { ...file, version, npm: [first.replace(PINNED_VERSION, version), ...others] };
}

/** Reads the scaffold that an agent file defines. `npmVersion` takes the place of its first npm package's version. */
export function readAgentFile(file: string, npmVersion?: string): Scaffold {
  const settings = orThrow((faults) => readSettings<AgentFile>(file, 'agent', faults));
  const value = npmVersion === undefined ? settings.value : atVersion(settings.value, npmVersion);
  const { name = basename(file, extname(file)), image, npm = [], protocols, command, env = {} } = value;
  const isInWorkspace = value.runsIn === 'workspace';
  if (isInWorkspace) refuseWhatCannotEnterWorkspace(settings);
  const files = readFiles(file, settings);
  const variables = Object.entries({ ...(image === undefined && !isInWorkspace && { PATH: DEFAULT_PATH }), ...env });
  return {
    name,
    version: String(value.version ?? PINNED_VERSION.exec(npm[0] ?? '')?.[0] ?? 'unknown'),
    recipe: isInWorkspace ? programRecipe(name, value, files) : containerRecipe(name, value, files),
    files,
    argv: typeof command === 'string' ? ['/bin/sh', '-c', command] : command,
    env: Object.fromEntries(variables.map(([variable, value]) => [variable, String(value)])),
    memoryMb: value.memoryMb ?? 2048,
    ...(isInWorkspace && { isInWorkspace }),
    ...(npm.length > 0 && { hasNpmPackages: true }),
    ...(protocols && { protocols }),
  };
}
