import { CONDA_FILES, condaInstall } from './conda.ts';
import { PYTHON_ORACLE } from './oracles.ts';
import { type Copy, EMPTY, NODE_PATH, type Recipe } from './recipe.ts';

/** The releases that ports can run on, by the name that `--runtime` gives. */
export const NODE_RELEASES = { 'node-20': '20.20.2', 'node-22': '22.22.3', 'node-24': '24.16.0' };
export const DEFAULT_NODE = NODE_RELEASES['node-20'];

/** A build that is not self-contained keeps its libraries here, and finds them from wherever both are copied to. */
const LIBRARIES = `${NODE_PATH}-libraries`;

export function copyOfNode(version: string): Copy {
  return { from: { root: 'node', version }, path: NODE_PATH, beside: LIBRARIES, into: '/usr/local/bin' };
}

export const COPY_NODE = copyOfNode(DEFAULT_NODE);

export function condaWarning(version: string): string {
  return (
    `Node ${version} is conda-forge's build, not the official one. It starts more slowly, and \`node:zlib\` ` +
    'compresses to other bytes.'
  );
}

/** An image that holds conda-forge's build of a release, and nothing else. */
export function condaNode(version: string): Recipe {
  const script = [
    condaInstall('/opt/conda', [`nodejs==${version}`, 'patchelf']),
    `mkdir -p /node${LIBRARIES} && cp /opt/conda/bin/node /node${NODE_PATH}`,
    `cp -L $(ldd /opt/conda/bin/node | grep -o '/opt/conda/[^ ]*') /node${LIBRARIES}`,
    `/opt/conda/bin/patchelf --force-rpath --set-rpath '$ORIGIN/node-libraries' /node${NODE_PATH}`,
    `rm -rf /opt/conda && [ "$(/node${NODE_PATH} --version)" = v${version} ]`,
  ].join('\n');
  const install = { name: `conda-node-${parseInt(version)}`, from: PYTHON_ORACLE, files: CONDA_FILES, script };
  return { name: 'node', from: EMPTY, copy: [{ from: install, path: '/node/.', into: '/' }] };
}
