import { join } from 'node:path';
import { ImageBuilder } from '../../images/build/builder.ts';
import { Machine } from '../../images/machine.ts';
import { COPY_NODE } from '../../images/recipes/node.ts';
import { DEBIAN, EMPTY } from '../../images/recipes/recipe.ts';
import { listImages, saveImages } from '../../images/store/store.ts';
import { selectedImages } from '../../runner/runs/upkeep.ts';
import { sandboxContract } from '../images/contract.ts';
import { byTask, portjudgeJson } from '../support/cli.ts';
import { scratch, writeTree } from '../support/scratch.ts';
import { demoSuite, SHOUT } from '../support/suites.ts';
import { bootGuest, kept, storeDisk } from './guest.ts';

const ENGINES = process.env.ENGINES.split(' ');

/** Emulated programs are some twenty times slower. */
const LIMITS = { 'task.json': { limits: { cpuSeconds: 60 } } };

/** The audit cannot see which module this loads, so it is the filter that stops it. */
const SPAWNS = `const name = [...'ssecorp_dlihc'].reverse().join(''); (await import(name)).spawnSync('true');`;

const javascript = demoSuite('python', {
  right: { ...LIMITS, 'solution/main.mjs': SHOUT.javascript },
  spawns: { ...LIMITS, 'solution/main.mjs': SPAWNS },
});
const rust = demoSuite('c', { right: { ...LIMITS, 'solution/main.rs': SHOUT.rust } });
writeTree(rust, { 'suite.json': { format: 1, name: 'other', source: 'c', target: 'rust' } });

const hostEnv = { ...process.env };
const builderOf = (machine) => new ImageBuilder({ ...machine, onEvent: () => undefined });
const nameOf = (tag: string) => tag.replace(/^[^/]+\/(?=portjudge\/)/, '');
let guest, savedTags: string[];

beforeAll(async () => {
  const suites = [javascript, rust];
  savedTags = await Machine.use({}, async (machine) => machine.tagsOf(await selectedImages({ suites })));
  const save = (folder) => portjudgeJson(['images', ...suites, '--save', join(folder, 'images.tar')]);
  const file = join(await kept('images', savedTags.toSorted(), save), 'images.tar');
  const disks = {};
  for (const engine of ENGINES) disks[engine] = await storeDisk(engine, savedTags, file);
  guest = await bootGuest(disks);
}, 3_600_000);

afterAll(() => guest?.close());

describe.each(ENGINES)('%s', (engine) => {
  let machine: Machine;

  beforeAll(async () => {
    Object.assign(process.env, { DOCKER_HOST: await guest.start(engine), PORTJUDGE_HOME: scratch() });
    machine = await Machine.open();
    const { Driver, CgroupVersion, SecurityOptions } = await machine.engine.docker.info();
    process.stderr.write(
      `${engine} ${machine.engine.version}, ${Driver}, cgroups v${CgroupVersion}, ${SecurityOptions}\n`,
    );
    expect(SecurityOptions.includes('name=rootless')).toBe(engine.endsWith('-rootless'));
    expect(Driver === 'overlayfs').toBe(engine === 'docker-containerd');
  });

  afterAll(async () => {
    await machine?.close();
    await guest?.stop(engine);
  });

  const run = async (suite: string, ...flags: string[]) =>
    byTask(await portjudgeJson(['run', suite, '--cpus=1', '--jobs=1', '--out', scratch(), ...flags]));

  describe('doctor', () => {
    test('finds that every limit holds', async () => {
      const { checks, warnings } = await portjudgeJson(['doctor']);
      expect(checks.filter(({ holds }) => !holds)).toEqual([]);
      expect(warnings).toHaveLength(engine.startsWith('podman') ? 1 : 0);
    });
  });

  describe('verdicts', () => {
    test('JavaScript', async () => {
      expect(await run(javascript, '--agent=reference')).toMatchObject({
        right: { verdict: 'pass', passed: 2 },
        spawns: { verdict: 'violation' },
      });
    });

    test('Rust', async () => {
      expect(await run(rust, '--agent=reference')).toMatchObject({ right: { verdict: 'pass', passed: 2 } });
    });
  });

  describe('workspace', () => {
    test('a scripted agent writes a port, and checks it', async () => {
      const folder = scratch({ 'agent.sh': `echo '${SHOUT.javascript}' >port/main.mjs; check || rm port/main.mjs` });
      const flags = ['--only=*/right', '--agent=script', '--script', join(folder, 'agent.sh')];
      expect(await run(javascript, ...flags)).toMatchObject({ right: { verdict: 'pass' } });
    });
  });

  describe('images', () => {
    test('all that ran so far was loaded, and nothing was built', async () => {
      const tags = (await listImages(machine.engine.docker)).map(({ tag }) => nameOf(tag));
      expect(tags.toSorted()).toEqual(savedTags.filter((tag) => tag.startsWith('portjudge/')).toSorted());
    });

    test('one that is built and saved here is used by this host’s engine', async () => {
      const made = { name: 'test-made', from: DEBIAN, script: 'mkdir -p /made/etc && echo made >/made/etc/file' };
      const copy = { from: made, path: '/made/.', beside: COPY_NODE.beside, into: '/' };
      const image = await builderOf(machine).obtain({ name: 'test-return', from: EMPTY, copy: [copy] });
      const file = join(scratch(), 'images.tar');
      await saveImages(machine.engine.docker, file, [image.tag]);
      const guestEnv = process.env;
      process.env = hostEnv;
      await portjudgeJson(['images', '--load', file], { env: { DOCKER_HOST: hostEnv.DOCKER_HOST } });
      const host = await Machine.open().finally(() => (process.env = guestEnv));
      const loaded = host.engine.docker.getImage(image.tag);
      const [there, here] = [await machine.engine.docker.getImage(image.tag).inspect(), await loaded.inspect()];
      await host.engine.docker.getImage(here.Id).remove({ force: true });
      await host.close();
      expect([here.RootFS.Layers, here.Config.Env ?? []]).toEqual([there.RootFS.Layers, there.Config.Env ?? []]);
    });
  });

  describe('contract', () => sandboxContract(() => machine, { slowness: 10 }));
});
