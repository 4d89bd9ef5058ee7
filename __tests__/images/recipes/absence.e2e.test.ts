import { posix } from 'node:path';
import { extract } from 'tar-stream';
import { createContainer, removeContainer } from '../../../images/engine/containers.ts';
import type { Recipe } from '../../../images/recipes/recipe.ts';
import { JAVASCRIPT_JUDGE, JAVASCRIPT_WORKSPACE } from '../../../runner/targets/javascript/images.ts';
import { RUST_BUILD, RUST_JUDGE, RUST_WORKSPACE } from '../../../runner/targets/rust/images.ts';
import { containerOptions } from '../../../images/sandbox/container.ts';
import { GO_JUDGE, GO_WORKSPACE } from '../../../runner/targets/go/images.ts';
import { sharedMachine } from '../../support/machine.ts';

const machine = sharedMachine();

async function filesIn(recipe: Recipe) {
  const { id } = await machine().image(recipe);
  const container = await createContainer(machine().engine.docker, { Image: id, Entrypoint: ['none'] });
  const files: string[] = [];
  for await (const entry of (await container.export()).pipe(extract())) {
    if (entry.header.size) files.push(posix.basename(entry.header.name));
    entry.resume();
  }
  await removeContainer(container);
  return files;
}

test.each([
  [JAVASCRIPT_JUDGE.name, JAVASCRIPT_JUDGE, ['guard.cjs', 'node', 'supervisor']],
  [RUST_JUDGE.name, RUST_JUDGE, ['supervisor']],
  [GO_JUDGE.name, GO_JUDGE, ['supervisor']],
])('%s holds its runtime and nothing else', async (_, recipe, programs) => {
  const runtime = /^(ld-linux.*|lib(c|m|dl|pthread|rt|gcc_s|stdc\+\+|atomic))\.so\.\d$/;
  // Where the host has no such Node, conda-forge's build comes with its libraries.
  const ofNode = /^lib(node|uv|z|ssl|crypto|icu\w+)\.so\.\d+$/;
  expect((await filesIn(recipe)).filter((name) => !runtime.test(name) && !ofNode.test(name)).sort()).toEqual(programs);
});

test.each([JAVASCRIPT_WORKSPACE, RUST_WORKSPACE, RUST_BUILD, GO_WORKSPACE])(
  '$name has no Python, Perl, C compiler, package or key',
  async (recipe) => {
    const script = `find / -xdev -regextype posix-extended ! -type d -executable \\
      -regex '.*/(python[0-9.]*|pypy3?|perl[0-9.]*|cc1.*|lto1|as|clang([-+].*)?|tcc|npm|npx|pip3?)' -print
    find / -xdev \\( -name node_modules -o -name '*-packages' -o -name 'libpython*.so*' -o -name 'libperl*.so*' -o -name '*.crate' \\) -print
    echo 'int main() {}' | cc -x c - -o /tmp/a 2>/dev/null && echo cc compiles
    env | grep -iE 'key|token|proxy|index'; echo searched`;
    const { stdout } = await machine().use(recipe, { role: 'test', memoryMb: 256 }, (sandbox) =>
      sandbox.run({ argv: ['sh', '-c', script], asRoot: true }),
    );
    expect(stdout.toString()).toBe('searched\n');
  },
);

test('a container is given nothing of the host', () => {
  const { HostConfig, Env } = containerOptions({ isPodman: false }, 'image', { role: 'judge', memoryMb: 1 });
  expect([Env, HostConfig.Binds, HostConfig.Mounts, HostConfig.Devices, HostConfig.Privileged].filter(Boolean)).toEqual(
    [],
  );
});
