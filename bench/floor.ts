import { readFileSync } from 'node:fs';
import { C_ORACLE } from '../images/recipes/oracles.ts';
import { COPY_NODE } from '../images/recipes/node.ts';
import { NODE_PATH, type Recipe } from '../images/recipes/recipe.ts';
import { RUST_BUILD } from '../runner/targets/rust/images.ts';
import type { Sandbox, Sandboxes } from '../images/sandboxes.ts';
import { filesOf } from '../specs/files/folder.ts';
import { packagePath } from '../specs/package.ts';
import { compileCommand } from '../runner/targets/compile.ts';
import { compilerArguments } from '../runner/targets/rust/build.ts';
import { distinctPort, type Kind, KINDS } from './workload.ts';

export const SPAWN_PATH = '/usr/local/bin/spawn';

const SPAWN: Recipe = {
  name: 'bench-spawn',
  from: C_ORACLE,
  files: filesOf({ 'spawn.c': readFileSync(packagePath('bench', 'spawn.c')) }),
  script: `gcc -O2 -static -o ${SPAWN_PATH} spawn.c`,
};

/** The judge's Node, rustc and C library, with nothing of the judge around them. */
export const BARE: Recipe = {
  name: 'bench-bare',
  from: RUST_BUILD,
  copy: [COPY_NODE, { from: SPAWN, path: SPAWN_PATH, into: '/usr/local/bin' }],
};

const PROGRAMS = { javascript: [NODE_PATH, '/port/main.mjs'], rust: ['/tmp/main'] };

/** A container that is up already, in which ports are compiled and started with no filter, limit or comparison. */
export class Floor {
  readonly #sandbox: Sandbox;

  private constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
  }

  static async open(machine: Sandboxes): Promise<Floor> {
    const folders = { '/tmp': { sizeMb: 256, executable: true }, '/port': { sizeMb: 16, writable: true } };
    const floor = new Floor(await machine.open(BARE, { role: 'bench', memoryMb: 2048, folders }));
    await floor.#sandbox.put('/port', new Map([...distinctPort('javascript').files, ...distinctPort('rust').files]));
    await floor.compile();
    return floor;
  }

  async compile(): Promise<void> {
    await this.#sandbox.expect(compileCommand(compilerArguments({ tool: 'rustc', root: 'main.rs' })));
  }

  async spawn(kind: Kind, count: number): Promise<void> {
    await this.#sandbox.expect({ argv: [SPAWN_PATH, String(count), ...PROGRAMS[kind], ...KINDS[kind].args(1)] });
  }

  async shell(command: string): Promise<string> {
    return (await this.#sandbox.expect({ argv: ['bash', '-c', command] })).toString();
  }

  /** The compiled Rust port. */
  binary(): Promise<Buffer> {
    return this.#sandbox.expect({ argv: ['cat', ...PROGRAMS.rust] });
  }
}
