import { BUILD_FOLDER } from '../../../images/build/settings.ts';
import { COPY_NODE } from '../../../images/recipes/node.ts';
import { aptInstall, type Copy, imageName, NODE_PATH, type Recipe, shellWord } from '../../../images/recipes/recipe.ts';
import type { Files } from '../../../specs/files/folder.ts';
import type { AgentFile } from '../../../specs/formats/agent.ts';
import { EVERYDAY_TOOLS } from '../../targets/images.ts';

/**
 * Holds an agent's installed program, so that one install can be copied into any image. It is not a parent of the
 * port's folder, and so a port cannot import its packages by name.
 */
export const PROGRAM_FOLDER = '/opt/agent';
export const NPM_PACKAGES = `${PROGRAM_FOLDER}/node_modules`;

/** This goes last on the PATH, so that it never hides the target's own toolchain. */
export const PROGRAM_PATH = `${NPM_PACKAGES}/.bin:${PROGRAM_FOLDER}/bin`;

const NPM = { file: 'npm-10.9.4.tgz', sha256: '4bfba8a0c823024d1926ec9d97a37a00eb60fd2adf44b3d34a686fc32e8f51e4' };
const NPM_SETTINGS = `${BUILD_FOLDER}/npmrc`;

/** Our Node image has no npm, and Debian's would bring a second Node and hundreds of packages. */
const INSTALLER: Recipe = {
  name: 'agent-installer',
  from: EVERYDAY_TOOLS,
  copy: [COPY_NODE],
  script: [
    aptInstall(['ca-certificates', 'curl', 'ripgrep']),
    `registry=$(sed -n 's/^registry=//p' ${NPM_SETTINGS} | tail -n 1)`,
    'registry=${registry:-https://registry.npmjs.org}',
    `curl -fsSL --retry 3 -O "\${registry%/}/npm/-/${NPM.file}"`,
    `echo '${NPM.sha256}  ${NPM.file}' | sha256sum -c`,
    `tar -xzf ${NPM.file} && mv package /opt/npm && chmod +x /opt/npm/bin/npm-cli.js`,
    'ln -s /opt/npm/bin/npm-cli.js /usr/local/bin/npm',
  ].join('\n'),
};

/** Prints each package that was asked for, with the version that was installed. */
const LIST_PACKAGES = `process.chdir('${PROGRAM_FOLDER}');
const read = (folder) => JSON.parse(fs.readFileSync(folder + '/package.json'));
Object.keys(read('.').dependencies).map((name) => name + '@' + read('node_modules/' + name).version).join(', ')`;

type Parts = Pick<AgentFile, 'apt' | 'npm' | 'npmScripts' | 'setup'>;

function npmInstall({ npm = [], npmScripts = true }: Parts): string[] {
  const settings = [
    `npm_config_userconfig=${NPM_SETTINGS} npm_config_cache=${BUILD_FOLDER}/npm-cache`,
    'npm_config_audit=false npm_config_fund=false npm_config_update_notifier=false NODE_EXTRA_CA_CERTS=$SSL_CERT_FILE',
  ];
  return [
    `export ${settings.join(' ')}`,
    `npm install --prefix ${PROGRAM_FOLDER} --ignore-scripts=${!npmScripts} ${npm.map(shellWord).join(' ')}`,
    // A lock file names the registry, whose address may hold a password.
    `rm -f ${PROGRAM_FOLDER}/package-lock.json ${NPM_PACKAGES}/.package-lock.json`,
    `cp -r ${NODE_PATH}* ${PROGRAM_FOLDER}/bin`,
  ];
}

/** The image in which an agent's program is installed. Only `PROGRAM_FOLDER` ever leaves it. */
export function programRecipe(name: string, parts: Parts, files: Files): Recipe {
  const { apt = [], npm = [], setup } = parts;
  return {
    name: `agent-${imageName(name)}`,
    from: INSTALLER,
    files: setup === undefined ? undefined : files,
    script: [
      // Coding agents search with ripgrep, and try to download it where it is missing.
      `mkdir -p ${PROGRAM_FOLDER}/bin && cp /usr/bin/rg ${PROGRAM_FOLDER}/bin`,
      ...(apt.length > 0 ? [aptInstall(apt)] : []),
      ...(npm.length > 0 ? npmInstall(parts) : []),
      ...(setup === undefined ? [] : [`export PATH=$PATH:${PROGRAM_PATH}`, setup]),
    ].join('\n'),
    toolchain: npm.length > 0 ? [`${PROGRAM_FOLDER}/bin/node`, '-p', LIST_PACKAGES] : undefined,
  };
}

export function copyOfProgram(program: Recipe): Copy {
  return { from: program, path: PROGRAM_FOLDER, into: '/opt' };
}
