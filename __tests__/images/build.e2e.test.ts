import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { ImageBuilder } from '../../images/build/builder.ts';
import { followProgress } from '../../images/build/registry.ts';
import { officialImage } from '../../images/build/roots.ts';
import { privateEndpoint } from '../../images/engine/private.ts';
import { Machine } from '../../images/machine.ts';
import { COPY_NODE } from '../../images/recipes/node.ts';
import { DEBIAN, EMPTY } from '../../images/recipes/recipe.ts';
import { portjudge, portjudgeJson } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { freePort, untilListening } from '../support/servers.ts';

const originalEnv = { ...process.env };
afterEach(() => {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, originalEnv);
});

const builderOf = (machine, onEvent = () => undefined) => new ImageBuilder({ ...machine, onEvent });

test('a build step sees the host’s settings, and its image keeps none of them', async () => {
  process.env.PIP_INDEX_URL = 'https://user:sesame@index.invalid/simple';
  const recipe = {
    name: 'test-settings',
    from: DEBIAN,
    script: 'case $PIP_INDEX_URL in *se?ame*) test -s "$SSL_CERT_FILE" && touch /saw;; esac',
  };
  await Machine.use({}, async (machine) => {
    const image = machine.engine.docker.getImage((await machine.image(recipe)).id);
    expect(JSON.stringify([await image.inspect(), await image.history()])).not.toMatch(/sesame|ca\.pem/);
    const listing = await machine.use(recipe, { role: 'test', memoryMb: 64 }, (sandbox) =>
      sandbox.expect({ argv: ['ls', '-a', '/'] }),
    );
    expect(
      listing
        .toString()
        .split('\n')
        .filter((name) => ['saw', '.build'].includes(name)),
    ).toEqual(['saw']);
  });
});

test('the roots are pulled where a registry answers, and made locally where none does', async () => {
  const port = await freePort();
  const folder = scratch();
  const config = {
    version: 0.1,
    storage: { filesystem: { rootdirectory: folder } },
    http: { addr: `127.0.0.1:${port}` },
  };
  await Machine.use({}, async (machine) => {
    const { docker } = machine.engine;
    const roots = { debian: DEBIAN, node: COPY_NODE.from };
    const local = {
      debian: await builderOf(machine).obtain(DEBIAN),
      node: await builderOf(machine).obtain(roots.node),
    };
    process.env.PORTJUDGE_REGISTRY = `127.0.0.1:${port}`;
    process.env.PORTJUDGE_BASE = 'pull';
    const announced = [];
    const unanswered = builderOf(machine, (event) => announced.push(event)).obtain(DEBIAN);
    await expect(unanswered).rejects.toThrow(`Cannot pull 127.0.0.1:${port}/debian:13`);
    expect(announced).toEqual([]);
    delete process.env.PORTJUDGE_BASE;
    expect(await builderOf(machine).obtain(DEBIAN)).toEqual(local.debian);

    const registry = execa('docker-registry', ['serve', join(scratch({ 'config.yml': config }), 'config.yml')], {
      reject: false,
    });
    try {
      await untilListening(port);
      process.env.PORTJUDGE_BASE = 'pull';
      for (const name of ['debian', 'node']) {
        const [, repo, tag] = /(.*):(.*)/.exec(officialImage(roots[name]));
        await docker.getImage(local[name].id).tag({ repo, tag });
        await followProgress(
          await docker.getImage(officialImage(roots[name])).push({ authconfig: {} }),
          () => undefined,
        );
        await docker.getImage(officialImage(roots[name])).remove();
        const events = [];
        const pulled = await builderOf(machine, (event) => events.push(event.line)).obtain(roots[name]);
        await docker.getImage(officialImage(roots[name])).remove();
        expect(pulled).toEqual({ ...local[name], tag: officialImage(roots[name]) });
        expect(events.join()).toContain('Digest: sha256:');
      }
    } finally {
      registry.kill();
    }
  });
});

test('with no engine running, root gets a private one; images can be saved, cleaned away and loaded', async () => {
  const home = scratch();
  const options = { env: { PORTJUDGE_HOME: home, DOCKER_HOST: privateEndpoint(home).host } };
  const file = join(home, 'images.tar');
  const stored = async (...flags) => (await portjudgeJson(['images', '--list', ...flags], options)).stored;
  try {
    const first = await portjudge(['images', '--list'], options);
    if (process.getuid() !== 0)
      return expect([first.exitCode, first.stderr]).toEqual([3, expect.stringContaining('Cannot reach')]);
    expect([first.exitCode, first.stderr]).toEqual([0, expect.stringContaining('Starting a private one')]);

    Object.assign(process.env, options.env);
    const { id, tag } = await Machine.use({}, (machine) => builderOf(machine).obtain(EMPTY));
    const image = { id, tag };
    expect(await stored('--save', file)).toMatchObject([image]);
    expect(await portjudgeJson(['clean'], options)).toMatchObject({ images: 1, engine: false });
    expect(await stored()).toEqual([]);
    expect(await stored('--load', file)).toMatchObject([image]);
  } finally {
    await portjudgeJson(['clean', '--all'], options);
  }
  expect(existsSync(join(home, 'engine'))).toBe(false);
});
