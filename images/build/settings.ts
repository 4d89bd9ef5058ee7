import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { type Files, filesOf } from '../../specs/files/folder.ts';
import { shellWord } from '../recipes/recipe.ts';

/** Holds a build step's files and the host's settings. The step removes it before it becomes a layer. */
export const BUILD_FOLDER = '/.build';

const PROXIES = ['http_proxy', 'https_proxy', 'no_proxy'].flatMap((name) => [name, name.toUpperCase()]);
const INDEXES = ['PIP_INDEX_URL', 'PIP_EXTRA_INDEX_URL', 'PIP_TRUSTED_HOST', 'PIP_DEFAULT_TIMEOUT', 'UV_INDEX_URL'];
const BUNDLE_VARIABLES = ['SSL_CERT_FILE', 'PIP_CERT', 'REQUESTS_CA_BUNDLE', 'CURL_CA_BUNDLE', 'GIT_SSL_CAINFO'];
const SYSTEM_BUNDLES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt', '/etc/ssl/cert.pem'];

function contentsOf(files: (string | undefined)[]): string[] {
  return [...new Set(files)].flatMap((file) => (file && existsSync(file) ? [readFileSync(file, 'utf8')] : []));
}

/** The index settings of pip's configuration files, as the variables that stand for them. */
function pipIndexes(env: NodeJS.ProcessEnv): [string, string][] {
  const files = ['/etc/pip.conf', join(homedir(), '.pip/pip.conf'), join(homedir(), '.config/pip/pip.conf')];
  const text = contentsOf([...files, env.PIP_CONFIG_FILE]).join('\n');
  const settings = text.matchAll(/^((?:extra-)?index-url|trusted-host)\s*[=:](.*(?:\r?\n[ \t]+\S.*)*)/gm);
  return [...settings].map(([, key = '', value = '']) => [
    `PIP_${key.toUpperCase().replaceAll('-', '_')}`,
    value.trim().replace(/\s+/g, ' '),
  ]);
}

/** The registries that npm is set to, as the lines of an `.npmrc`. */
function npmRegistries(env: NodeJS.ProcessEnv): string {
  const text = contentsOf([env.NPM_CONFIG_USERCONFIG ?? join(homedir(), '.npmrc')]).join('\n');
  const given = env.NPM_CONFIG_REGISTRY || env.npm_config_registry;
  const lines = text.match(/^(@[^\s:]+:)?registry\s*=.*/gm) ?? [];
  return [...lines, ...(given ? [`registry=${given}`] : [])].map((line) => line.replace(/\s/g, '')).join('\n');
}

async function aptProxies(): Promise<string> {
  const { stdout } = await execa('apt-config', ['dump', 'Acquire::http::Proxy', 'Acquire::https::Proxy'], {
    reject: false,
  });
  return (stdout ?? '')
    .split('\n')
    .filter((line) => /^Acquire::https?::Proxy(::\S+)? "/.test(line))
    .join('\n');
}

export interface BuildSettings {
  /** The files for the build step. `env` is a shell script that applies the settings. */
  files: Files;
  /** Whether a setting points at this machine, which a container sees only on the host's network. */
  usesLoopback: boolean;
}

/** What the host uses to reach package indexes: its CA bundle, proxies and index addresses. */
export async function buildSettings(env: NodeJS.ProcessEnv): Promise<BuildSettings> {
  const named = [...BUNDLE_VARIABLES, 'NODE_EXTRA_CA_CERTS'].map((name) => env[name]);
  const bundle = contentsOf([...SYSTEM_BUNDLES, ...named]).join('\n');
  const bundlePath = `${BUILD_FOLDER}/ca.pem`;
  const variables = [
    ...pipIndexes(env),
    ...[...PROXIES, ...INDEXES].flatMap((name): [string, string][] => (env[name] ? [[name, env[name]]] : [])),
    ...(bundle === '' ? [] : BUNDLE_VARIABLES.map((name): [string, string] => [name, bundlePath])),
  ];
  const fixed = { APT_CONFIG: `${BUILD_FOLDER}/apt.conf`, DEBIAN_FRONTEND: 'noninteractive', LANG: 'C.UTF-8' };
  const exports = [...variables, ...Object.entries(fixed)].map(([name, value]) => `export ${name}=${shellWord(value)}`);
  const proxies = await aptProxies();
  const apt = [
    proxies,
    bundle === '' ? '' : `Acquire::https::CaInfo "${bundlePath}";`,
    'Acquire::Retries "3";',
    'Acquire::Languages "none";',
    'DPkg::Options { "--force-unsafe-io"; "--path-exclude=/usr/share/man/*"; "--path-exclude=/usr/share/locale/*"; };',
  ];
  const npmrc = npmRegistries(env);
  const addresses = [
    proxies,
    npmrc,
    ...variables.filter(([name]) => !/no_proxy/i.test(name)).map(([, value]) => value),
  ];
  return {
    files: filesOf({ env: exports.join('\n'), 'apt.conf': apt.join('\n'), 'ca.pem': bundle, npmrc }),
    usesLoopback: addresses.some((address) => /[/@](localhost|127\.[\d.]+|\[::1\])/.test(address)),
  };
}
