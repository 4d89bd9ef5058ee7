import { text } from 'node:stream/consumers';
import { tarballOf } from '../../../../images/build/tarball.ts';
import { createContainer, IMAGE_LABELS, removeContainer } from '../../../../images/engine/containers.ts';
import type { Machine } from '../../../../images/machine.ts';
import { COPY_NODE } from '../../../../images/recipes/node.ts';
import { C_ORACLE } from '../../../../images/recipes/oracles.ts';
import { aptInstall, type Recipe } from '../../../../images/recipes/recipe.ts';
import { JAVASCRIPT_JUDGE } from '../../../../runner/targets/javascript/images.ts';
import { RUST_BUILD } from '../../../../runner/targets/rust/images.ts';
import { filesOf, readFolder } from '../../../../specs/files/folder.ts';

/**
 * Stands in for Debian's image. It has every package that the Dockerfiles ask for and no package source, so they
 * build unchanged, offline and in seconds.
 */
const baseOn = (toolchain: Recipe): Recipe => ({
  name: 'test-harbor-base',
  from: toolchain,
  copy: [
    { from: C_ORACLE, path: '/usr/libexec/gcc', into: '/usr/libexec' },
    { from: C_ORACLE, path: '/usr/bin', into: '/usr' },
    // The Dockerfiles copy only the executable, and a stand-in for the official Node may have libraries too.
    COPY_NODE,
  ],
  script: [
    aptInstall(['tmux', 'gcc', 'libc6-dev']),
    'userdel agent',
    'rm -rf /etc/apt/sources.list /etc/apt/sources.list.d/*',
  ].join('\n'),
});

/** Builds an exported folder's Dockerfile, and gives the image's id. */
export async function build(machine: Machine, folder: string, toolchain = RUST_BUILD): Promise<string> {
  const [debian, node] = await Promise.all([machine.image(baseOn(toolchain)), machine.image(JAVASCRIPT_JUDGE)]);
  const buildargs = { DEBIAN_IMAGE: debian.id, NODE_IMAGE: node.id };
  const options = { buildargs, networkmode: 'none', forcerm: true, labels: IMAGE_LABELS };
  const log = await text(await machine.engine.docker.buildImage(tarballOf(readFolder(folder)), options));
  const id = /Successfully built (\w+)/.exec(log)?.[1];
  if (id === undefined) throw new Error(log);
  // Each stage ends in an image of its own, and `clean` finds only those with a tag.
  for (const part of log.split(/Step \S+ : FROM /).slice(1)) {
    const stage = [...part.matchAll(/---\\u003e (\w{12})\\n/g)].at(-1)?.[1];
    if (stage === undefined || [debian, node].some((root) => root.id.includes(stage))) continue;
    await machine.engine.docker.getImage(stage).tag({ repo: 'portjudge/test-harbor-stage', tag: stage });
  }
  return id;
}

/** Runs a script as root in a container without a network, as Harbor would, after uploading some files. */
export async function runIn(machine: Machine, Image: string, files, script: string): Promise<string> {
  const container = await createContainer(machine.engine.docker, {
    Image,
    Cmd: ['bash', '-c', script],
    Tty: true,
    HostConfig: { NetworkMode: 'none' },
  });
  try {
    await container.putArchive(tarballOf(filesOf(files)), { path: '/' });
    const output = text(await container.attach({ stream: true, stdout: true, stderr: true }));
    await container.start();
    return (await output).replaceAll('\r\n', '\n');
  } finally {
    await removeContainer(container);
  }
}
