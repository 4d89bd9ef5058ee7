import { Machine } from '../../images/machine.ts';
import { PYTHON_ORACLE } from '../../images/recipes/oracles.ts';
import { imageFingerprint } from '../../oracle/fingerprint.ts';

/** Builds the image as a new machine would, and removes it again. */
async function buildAnew(name: string, script: string) {
  const recipe = { name, from: PYTHON_ORACLE, script };
  const machine = await Machine.open();
  const { id } = await machine.image(recipe);
  const fingerprint = await imageFingerprint(machine, recipe).finally(() => machine.close());
  const { docker } = machine.engine;
  const images = await docker.listImages({ filters: { reference: [`portjudge/${name}`] } });
  for (const tag of images.flatMap(({ RepoTags }) => RepoTags)) await docker.getImage(tag).remove({ force: true });
  return { id, fingerprint };
}

test('an image that is built again keeps its fingerprint, unless the same recipe installs other files', async () => {
  const install = (content: string) =>
    `date +%N >/built; cd /opt/venv/lib/*/site-packages; mkdir lib-1.dist-info; echo ${content} >lib-1.dist-info/RECORD`;
  const twice = async (name: string, script: string) => [await buildAnew(name, script), await buildAnew(name, script)];
  const [steady, drifting] = await Promise.all([
    twice('fingerprint-steady', install('same')),
    twice('fingerprint-drifting', install('$(date +%N)')),
  ]);
  expect(steady[1].id).not.toBe(steady[0].id);
  expect(steady[1].fingerprint).toBe(steady[0].fingerprint);
  expect(drifting[1].fingerprint).not.toBe(drifting[0].fingerprint);
});
