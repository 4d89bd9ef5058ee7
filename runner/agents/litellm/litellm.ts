import { readFileSync } from 'node:fs';
import { filesOf, readFolder } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { pipInstall, PYTHON_ORACLE, PYTHON_PATH } from '../../../images/recipes/oracles.ts';
import type { Recipe } from '../../../images/recipes/recipe.ts';
import type { Agent } from '../agent.ts';
import { scaffoldAgent } from '../scaffold/agent.ts';
import { type Scaffold, SCAFFOLD_FOLDER } from '../scaffold/scaffold.ts';

const UV = 'uv==0.13.15';

/** uv unpacks these several times faster than pip, but does not read pip's settings. */
const INSTALL_PINS = `[ -z "$PIP_INDEX_URL" ] || export UV_INDEX_URL="\${UV_INDEX_URL:-$PIP_INDEX_URL}"
[ -z "$PIP_EXTRA_INDEX_URL" ] || export UV_EXTRA_INDEX_URL="$PIP_EXTRA_INDEX_URL"
[ -z "$PIP_TRUSTED_HOST" ] || export UV_INSECURE_HOST="$PIP_TRUSTED_HOST"
UV_HTTP_TIMEOUT=300 /opt/venv/bin/uv pip install --python ${PYTHON_PATH} --no-cache --no-deps --no-progress -r pins.txt`;

const ENVIRONMENT = {
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: 'True',
  MSWEA_MODEL_RETRY_STOP_AFTER_ATTEMPT: '1',
  MSWEA_SILENT_STARTUP: '1',
  OPENHANDS_SUPPRESS_BANNER: '1',
  ALLOW_SHORT_CONTEXT_WINDOWS: 'true',
};

/** The root is read-only later, so what is not compiled by an import here is compiled again at every start. */
function precompile(modules: string): string {
  const settings = Object.entries(ENVIRONMENT).map(([name, value]) => `${name}=${value}`);
  return `HOME=$PWD ${settings.join(' ')} ${PYTHON_PATH} -c 'import ${modules}'`;
}

function pinsOf(name: string): string {
  return readFileSync(packagePath('runner', 'agents', name, 'pins.txt'), 'utf8');
}

function adaptersOf(name: string): [string, Buffer][] {
  return [...readFolder(packagePath('runner', 'agents', name))].filter(([path]) => path.endsWith('.py'));
}

function litellm(): Recipe {
  return {
    name: 'scaffold-litellm',
    from: PYTHON_ORACLE,
    files: filesOf({ 'pins.txt': pinsOf('litellm') }),
    script: [pipInstall([UV]), INSTALL_PINS, precompile('litellm, openai.resources')].join('\n'),
  };
}

/** A scaffold from PyPI that calls its model through litellm. Its folder holds its adapter and `pins.txt`. */
interface LitellmScaffold {
  name: string;
  /** The package whose version is the scaffold's. */
  distribution: string;
  /** The modules to import while the image is built. */
  modules: string;
  adapter: string;
  /** What version 0.1.0 recorded as the scaffold's identity. */
  released: { version: string; digest: string };
}

/** The real package, with an adapter that points it at the workspace and the gateway. */
export function litellmAgent({ name, distribution, modules, adapter, released }: LitellmScaffold): Agent {
  const pins = pinsOf(name);
  const scaffold: Scaffold = {
    name,
    version: new RegExp(`^${distribution}==(.+)$`, 'm').exec(pins)?.[1] ?? 'unknown',
    recipe: {
      name: `scaffold-${name}`,
      from: litellm(),
      files: filesOf({ 'pins.txt': pins }),
      script: [INSTALL_PINS, precompile(modules)].join('\n'),
      toolchain: [PYTHON_PATH, '--version'],
    },
    files: new Map([...adaptersOf('litellm'), ...adaptersOf(name)]),
    argv: [PYTHON_PATH, `${SCAFFOLD_FOLDER}/${adapter}`],
    env: ENVIRONMENT,
    memoryMb: 2048,
  };
  return {
    ...scaffoldAgent(scaffold, { isBundled: true }),
    model: { protocols: ['chat', 'messages'] },
    formerSettings: scaffold.version === released.version ? [{ scaffold: released }] : [],
  };
}
