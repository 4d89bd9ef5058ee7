import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import {
  createContainer,
  removeContainer,
  startAttached,
  ENDS_WITH_OUR_CONNECTION,
} from '../images/engine/containers.ts';
import type { Machine } from '../images/machine.ts';
import { BARE, SPAWN_PATH } from './floor.ts';
import { KINDS } from './workload.ts';

/** The ways in which other harnesses run a case, through the docker command. */
export interface DockerWays {
  run: () => Promise<void>;
  exec: () => Promise<void>;
  /** RepoZero's C2Rust sequence: copy, chmod and exec, once for the oracle and once for the port. */
  upstreamCase: (lane: number) => Promise<void>;
}

export async function withDockerWays<T>(
  machine: Machine,
  binary: Buffer,
  scratch: string,
  work: (ways: DockerWays) => Promise<T>,
): Promise<T> {
  const docker = async (...args: string[]): Promise<void> =>
    void (await execa('docker', args, { env: { DOCKER_HOST: machine.engine.host }, stdin: 'ignore' }));
  const { id: Image } = await machine.image(BARE);
  const file = join(scratch, 'program');
  writeFileSync(file, binary);
  const HostConfig = { AutoRemove: true, NetworkMode: 'none' };
  const container = await createContainer(machine.engine.docker, {
    ...ENDS_WITH_OUR_CONNECTION,
    Image,
    Cmd: ['cat'],
    HostConfig,
  });
  const stream = await startAttached(container);
  const exec = (path: string): Promise<void> => docker('exec', container.id, path, ...KINDS.rust.args(1));
  const install = async (path: string): Promise<void> => {
    await docker('cp', file, `${container.id}:${path}`);
    await docker('exec', container.id, 'chmod', '+x', path);
  };
  try {
    await install('/program');
    return await work({
      run: () => docker('run', '--rm', '--network=none', '--label=portjudge=true', Image, SPAWN_PATH),
      exec: () => exec('/program'),
      async upstreamCase(lane) {
        for (const side of ['oracle', 'port']) await install(`/${side}-${lane}`).then(() => exec(`/${side}-${lane}`));
      },
    });
  } finally {
    stream.destroy();
    await removeContainer(container);
  }
}
