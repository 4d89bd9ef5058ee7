import { execa } from 'execa';
import { jsonIn } from '../../specs/json-values.ts';
import { dockerSettings, type StoredLogin } from '../engine/endpoints.ts';

/** The name under which `docker login` keeps Docker Hub's credentials. */
const HUB = 'https://index.docker.io/v1/';

/** Credentials in the form that the engine takes. */
export type Credentials = { serveraddress: string } & (
  { username: string; password: string } | { identitytoken: string }
);

/** A name's first part is a registry only if it looks like a host. */
function registryOf(reference: string): string {
  const host = /^(localhost|[^/]*[.:][^/]*)\//.exec(reference)?.[1];
  return host === undefined || /^(index\.)?docker\.io$/.test(host) ? HUB : host;
}

/** An entry of `auths` may be a host or a whole URL. */
function hostOf(server: string): string {
  return server.replace(/^https?:\/\//, '').replace(/\/.*/, '');
}

function ofFile(serveraddress: string, login: StoredLogin = {}): Credentials | undefined {
  if (login.identitytoken) return { serveraddress, identitytoken: login.identitytoken };
  const pair = /^([^:]*):(.*)$/s.exec(Buffer.from(login.auth ?? '', 'base64').toString());
  const [username, password = ''] = pair ? pair.slice(1) : [login.username, login.password];
  return username ? { serveraddress, username, password } : undefined;
}

async function ofProgram(serveraddress: string, program: string): Promise<Credentials | undefined> {
  const {
    failed,
    stdout = '',
    stderr = '',
    code,
  } = await execa(program, ['get'], {
    input: serveraddress,
    reject: false,
    timeout: 60_000,
  });
  if (failed && stdout.includes('credentials not found')) return undefined;
  if (failed) throw new Error(`${program} ${code === 'ENOENT' ? 'is not on the PATH' : `failed: ${stderr || stdout}`}`);
  const answer = jsonIn(stdout) as { Username: string; Secret: string } | undefined;
  // The parser's own message would quote the secret.
  if (answer === undefined) throw new Error(`${program} did not answer in JSON`);
  if (answer.Username === '<token>') return { serveraddress, identitytoken: answer.Secret };
  return { serveraddress, username: answer.Username, password: answer.Secret };
}

/** What `docker login` has stored for an image's registry. It rejects if a credential program fails. */
export async function credentialsFor(reference: string, env: NodeJS.ProcessEnv): Promise<Credentials | undefined> {
  const { auths = {}, credHelpers = {}, credsStore } = dockerSettings(env);
  const server = registryOf(reference);
  const program = credHelpers[server] ?? credsStore;
  const stored = auths[server] ?? Object.entries(auths).find(([name]) => hostOf(name) === hostOf(server))?.[1];
  return (program ? await ofProgram(server, `docker-credential-${program}`) : undefined) ?? ofFile(server, stored);
}
