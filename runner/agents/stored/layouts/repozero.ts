import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { isFolder } from '../../../../specs/files/folder.ts';
import { isBinary, type Port, PortIntake, readPort } from '../../../../specs/port.ts';
import type { PortTask } from '../../../../specs/suite/task.ts';
import { targetOf } from '../../../targets/registry.ts';

/** The runner's log of the agent, which it leaves among the agent's files. */
const TRAJECTORY = 'trajectory.jsonl';

const packageOf = ({ library, name }: PortTask): string => `packages/${library.name}/${name}_pkg`;

/** The task's entry in `testfiles/`, if its target has such entries and this one is there. */
function testFileIn(model: string, task: PortTask): string | undefined {
  const { testFiles } = targetOf(task).upstream;
  const path = testFiles && `testfiles/${task.library.name}/${task.name}${testFiles.extension}`;
  return path && isPlain(model, path) ? path : undefined;
}

/** Whether a file or a link is there, with only real folders on the way to it. */
function isPlain(model: string, path: string): boolean {
  const names = path.split('/');
  return names.every((name, index) => {
    if (name === '..' || Buffer.byteLength(name) > 255) return false;
    const stats = lstatSync(join(model, ...names.slice(0, index + 1)), { throwIfNoEntry: false });
    return index < names.length - 1 ? stats?.isDirectory() : stats?.isFile() || stats?.isSymbolicLink();
  });
}

/** The entry in `testfiles/`, the task's own package, and any other file of the model's that these name. */
function withTestFile(model: string, task: PortTask, entry: string, own: Port): Port {
  const intake = new PortIntake();
  const prefix = `${packageOf(task)}/`;
  const wanted = new Set([entry, ...[...own.files.keys(), ...own.links.keys()].map((path) => prefix + path)]);
  try {
    // The set grows while it is read.
    for (const path of wanted) {
      if (!isPlain(model, path)) continue;
      const stats = lstatSync(join(model, path));
      intake.admit(path, stats.size);
      const data = stats.isFile() ? readFileSync(join(model, path)) : undefined;
      if (data === undefined) intake.addLink(path, readlinkSync(join(model, path)));
      else if (!isBinary(data)) intake.addFile(path, data);
      for (const named of (data && targetOf(task).upstream.testFiles?.pathsNamedIn(path, data)) ?? []) {
        if (/^(packages|testfiles)\//.test(named)) wanted.add(named);
      }
    }
    return { ...intake.finish(), entry };
  } catch (error) {
    return PortIntake.refused(error);
  }
}

export function hasUpstreamPort(model: string, task: PortTask): boolean {
  return isFolder(join(model, packageOf(task))) || testFileIn(model, task) !== undefined;
}

/** A task's port, from the folder in which a runner of RepoZero's left one model's work. */
export function readUpstreamPort(model: string, task: PortTask): Port {
  const whole = readPort(join(model, packageOf(task)));
  if (whole.refusal !== undefined) return whole;
  const own = { ...whole, files: new Map([...whole.files].filter(([path]) => path !== TRAJECTORY)) };
  const alone = { ...own, entry: targetOf(task).upstream.entryOf(own, task.name) };
  const testFile = testFileIn(model, task);
  if (testFile === undefined) return alone;
  // A test file that only repeats the package's own entry would not find that entry's neighbours.
  const split = withTestFile(model, task, testFile, own);
  const code = split.files.get(testFile) ?? Buffer.alloc(0);
  return own.files.get(basename(testFile))?.equals(code) && !code.includes('/packages/') ? alone : split;
}
