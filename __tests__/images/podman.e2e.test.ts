import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { ImageBuilder } from '../../images/build/builder.ts';
import { Machine } from '../../images/machine.ts';
import { DEBIAN, EMPTY } from '../../images/recipes/recipe.ts';
import { listImages, saveImages } from '../../images/store/store.ts';
import { manifestOf } from '../../runner/runs/plan.ts';
import { portjudgeJson } from '../support/cli.ts';
import { writeTree } from '../support/scratch.ts';
import { until } from '../support/servers.ts';
import { CONTRACT_RECIPE, sandboxContract } from './contract.ts';

/** Podman's default limits on open files and processes can be above the machine's own. */
const CONFIGURATION = '[containers]\ndefault_ulimits = ["nofile=1024:1024", "nproc=4096:4096"]\n';

/** Runs Podman until stdin ends, which works through sudo too, and then removes what the caller could not. */
const SERVE = `podman "$@" system service --time=0 "unix://$PWD/starting.sock" &
until [ -S starting.sock ]; do kill -0 $! || exit 1; sleep 0.1; done
chown "$OWNER" starting.sock && ln starting.sock podman.sock
cat; kill $!; wait
[ "$(id -u)" = 0 ] || podman "$@" unshare rm -rf store
rm -rf ./*`;

let service, podman: Machine, env;
const built: string[] = [];

// A scratch folder would be removed while Podman still runs in it.
const folder = writeTree(mkdtempSync(join(tmpdir(), 'portjudge-podman-')), { 'containers.conf': CONFIGURATION });

afterAll(async () => {
  await podman?.close();
  service?.stdin.end();
  await service;
  rmSync(folder, { recursive: true, force: true });
});

beforeAll(async () => {
  const file = join(folder, 'images.tar');
  await Machine.use({}, async (machine) => {
    await saveImages(machine.engine.docker, file, await machine.tagsOf([CONTRACT_RECIPE]));
  });

  const socket = join(folder, 'podman.sock');
  mkdirSync(join(folder, 'networks'));
  const places = { root: 'store', runroot: 'run', tmpdir: 'tmp', 'network-config-dir': 'networks' };
  const flags = Object.entries(places).map(([flag, name]) => `--${flag}=${join(folder, name)}`);
  // Without root, limits hold only through systemd and cgroups v2.
  const sudo = process.getuid() !== 0 && !(await execa('sudo', ['-n', 'true'], { reject: false })).failed;
  const manager = process.getuid() === 0 || sudo ? 'cgroupfs' : 'systemd';
  flags.push(`--cgroup-manager=${manager}`, '--runtime=runc', '--events-backend=none');
  flags.push('--storage-driver=overlay', '--storage-opt=overlay.skip_mount_home=true');
  const settings = [`CONTAINERS_CONF=${join(folder, 'containers.conf')}`, `OWNER=${process.getuid()}`];
  const [program, ...args] = [...(sudo ? ['sudo', '-n'] : []), 'env', ...settings, 'sh', '-c', SERVE, 'sh', ...flags];
  service = execa(program, args, { cwd: folder, reject: false });
  await Promise.race([
    until('Podman', () => existsSync(socket)),
    service.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);

  env = { DOCKER_HOST: `unix://${socket}`, PORTJUDGE_HOME: join(folder, 'home') };
  const { DOCKER_HOST } = process.env;
  process.env.DOCKER_HOST = env.DOCKER_HOST;
  const onEvent = (event) => event.type === 'image-started' && built.push(event.name);
  podman = await Machine.open({ home: env.PORTJUDGE_HOME, onEvent }).finally(() =>
    Object.assign(process.env, { DOCKER_HOST }),
  );
  expect((await portjudgeJson(['images', '--load', file], { env })).images).toEqual([]);
});

describe('on Podman', () => sandboxContract(() => podman));

test('images that another engine saved are listed, and not built again', async () => {
  await podman.image(CONTRACT_RECIPE);
  expect(built).toEqual([]);
  const names = (await listImages(podman.engine.docker)).map(({ tag }) => /([\w-]+):\w+$/.exec(tag)[1]);
  expect(names).toEqual(expect.arrayContaining(['debian', 'empty', 'supervisor', 'test-contract']));
});

test('an image that Podman built and saved is used by the other engine', async () => {
  const recipe = { name: 'test-return', from: EMPTY, copy: [{ from: DEBIAN, path: '/etc/passwd', into: '/' }] };
  const builderOf = (machine) => new ImageBuilder({ ...machine, onEvent: () => undefined });
  const [made, file] = [await builderOf(podman).obtain(recipe), join(folder, 'return.tar')];
  await saveImages(podman.engine.docker, file, [made.tag, (await builderOf(podman).obtain(EMPTY)).tag]);
  await portjudgeJson(['images', '--load', file]);
  await Machine.use({}, async (machine) => {
    expect(await builderOf(machine).obtain(recipe)).toEqual(made);
    await machine.engine.docker.getImage(made.tag).remove();
  });
});

test('a run’s manifest records the warning', async () => {
  const plan = { config: {}, tasks: [] };
  const { warnings, images } = manifestOf(plan, { contract: await podman.describe(CONTRACT_RECIPE) }, 'now');
  expect(warnings).toEqual([expect.stringContaining('number of files')]);
  expect(Object.keys(images.contract)).toEqual(['id', 'toolchain']);
});

test('doctor finds that every limit holds, and warns of the one on files', async () => {
  expect(await portjudgeJson(['doctor'], { env })).toMatchObject({
    ok: true,
    warnings: [expect.stringContaining('number of files')],
  });
});
