import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { ImageBuilder } from '../../images/build/builder.ts';
import { followProgress, startPull } from '../../images/build/registry.ts';
import { EMPTY } from '../../images/recipes/recipe.ts';
import { portjudge, portjudgeJson } from '../support/cli.ts';
import { sharedMachine } from '../support/machine.ts';
import { scratch, writeTree } from '../support/scratch.ts';
import { freePort, untilListening } from '../support/servers.ts';
import { demoSuite, SHOUT } from '../support/suites.ts';

const machine = sharedMachine();
const originalEnv = { ...process.env };
const servers = [];
afterEach(() => void (process.env = { ...originalEnv }));
afterAll(() => Promise.all(servers.map((server) => (server.kill(), server))));

/** The PATH with this shell script first on it. */
function pathWith(name: string, script: string): string {
  const folder = scratch({ [name]: `#!/bin/sh\n${script}\n` });
  chmodSync(join(folder, name), 0o755);
  return `${folder}:${process.env.PATH}`;
}

describe('a registry that asks for a password', () => {
  const login = { username: 'ada', password: 'ses:ame' };
  const auth = Buffer.from('ada:ses:ame').toString('base64');
  let host: string, reference: string;

  beforeAll(async () => {
    const port = await freePort();
    host = `127.0.0.1:${port}`;
    reference = `${host}/private:1`;
    const folder = scratch({ passwords: 'ada:$2b$04$ofm/RvwtRz/KDnimszCkNO3unvm3Yo56jSikTM/JkDGSbSMGSTaM2\n' });
    const config = {
      version: 0.1,
      storage: { filesystem: { rootdirectory: folder } },
      http: { addr: host },
      auth: { htpasswd: { realm: 'test', path: join(folder, 'passwords') } },
    };
    writeTree(folder, { 'config.yml': config });
    servers.push(execa('docker-registry', ['serve', join(folder, 'config.yml')], { reject: false }));
    await untilListening(port);
    const { docker } = machine().engine;
    const { id } = await new ImageBuilder({ ...machine(), onEvent: () => undefined }).obtain(EMPTY);
    await docker.getImage(id).tag({ repo: `${host}/private`, tag: '1' });
    await followProgress(await docker.getImage(reference).push({ authconfig: login }), () => undefined);
    await docker.getImage(reference).remove();
  });

  async function pullWith(config: object) {
    const { engine, signal } = machine();
    process.env.DOCKER_CONFIG = scratch({ 'config.json': config });
    process.env.PATH = pathWith(
      'docker-credential-safe',
      `[ "$1 $(cat)" = 'get ${host}' ] && echo '{"Username":"ada","Secret":"ses:ame"}'`,
    );
    const finish = await startPull(engine.docker, reference, signal);
    await finish(() => undefined);
    await engine.docker.getImage(reference).remove();
    return 'pulled';
  }

  test.each([
    ['config.json', () => ({ auths: { [host]: { auth } } })],
    ['an entry that is a URL', () => ({ auths: { [`http://${host}/v2/`]: { auth } } })],
    ['the credential store', () => ({ credsStore: 'safe', auths: { [host]: {} } })],
    ['the registry’s own program', () => ({ credsStore: 'absent', credHelpers: { [host]: 'safe' } })],
  ])('gets it from %s', async (_, config) => expect(await pullWith(config())).toBe('pulled'));

  test('never gets another registry’s, and a missing program is named', async () => {
    await expect(pullWith({ auths: { 'other.test': { auth } } })).rejects.toThrow(/auth/i);
    await expect(pullWith({ credsStore: 'absent' })).rejects.toThrow('docker-credential-absent is not on the PATH');
  });
});

describe('an engine behind sshd', () => {
  let env;

  beforeAll(async () => {
    const [folder, port] = [scratch(), await freePort()];
    for (const key of ['host', 'user'])
      await execa('ssh-keygen', ['-qN', '', '-t', 'ed25519', '-f', join(folder, key)]);
    writeTree(folder, {
      sshd_config: `ListenAddress 127.0.0.1:${port}\nHostKey ${folder}/host\nAuthorizedKeysFile ${folder}/user.pub
        StrictModes no\nPidFile none\nPasswordAuthentication no\nUsePAM ${process.getuid() === 0 ? 'yes' : 'no'}\n`,
      known: `[127.0.0.1]:${port} ${readFileSync(join(folder, 'host.pub'))}`,
      config: `Host judge stranger\nHostName 127.0.0.1\nPort ${port}\nIdentityFile ${folder}/user
        Host judge\nUserKnownHostsFile ${folder}/known\nHost stranger\nUserKnownHostsFile /dev/null\n`,
    });
    if (process.getuid() === 0) mkdirSync('/run/sshd', { recursive: true });
    servers.push(execa('/usr/sbin/sshd', ['-D', '-f', join(folder, 'sshd_config')], { reject: false }));
    await untilListening(port);
    // ssh looks for its configuration in the account's home, whatever HOME says.
    env = (name: string) => ({
      PATH: pathWith('ssh', `exec /usr/bin/ssh -F ${folder}/config "$@"`),
      DOCKER_HOST: `ssh://${name}${machine().engine.host.replace('unix://', '')}`,
    });
  });

  test('judges a port, by the name, port and key of the SSH configuration', async () => {
    const suite = demoSuite('python', { shout: { 'solution/main.mjs': SHOUT.javascript } });
    const run = ['run', suite, '--agent=reference', '--out', scratch()];
    expect((await portjudgeJson(run, { env: env('judge') })).attempts).toMatchObject([{ verdict: 'pass' }]);
  });

  test('is refused in ssh’s own words if its key is unknown', async () => {
    expect(await portjudge(['doctor'], { env: env('stranger') })).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining('Host key verification failed'),
    });
  });
});
