import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import { byText } from '../../../../specs/digest.ts';
import { isFolder } from '../../../../specs/files/folder.ts';
import { isBinary, type Port, PortIntake, readPort } from '../../../../specs/port.ts';
import { parseManifest } from '../../../targets/rust/layout.ts';
import { listOf, stringOf, tableOf } from '../../../targets/table.ts';
import type { Task } from '../../../../specs/suite/task.ts';

/** The runner's log of the agent, which it leaves among the agent's files. */
const TRAJECTORY = 'trajectory.jsonl';

const RELATIVE_PATH = /["'`](\.\.?\/[^"'`\n\0]{1,500})["'`]/g;

const packageOf = ({ library, name }: Task): string => `packages/${library.name}/${name}_pkg`;
const testFileOf = ({ library, name }: Task): string => `testfiles/${library.name}/${name}.mjs`;

function hasTestFile(model: string, task: Task): boolean {
  return task.suite.target === 'javascript' && isPlain(model, testFileOf(task));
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

/** Upstream falls back on any module whose name starts with "test", and then on any module. */
function javascriptEntry({ files, links }: Port, name: string): string {
  const modules = [...files.keys(), ...links.keys()].filter((path) => /^[^/]+\.mjs$/.test(path)).sort(byText);
  const choices = [`${name}.mjs`, ...modules.filter((path) => path.startsWith('test')), 'main.mjs', ...modules];
  return choices.find((path) => modules.includes(path)) ?? `${name}.mjs`;
}

/** Upstream runs the binary that is named after the task, so this is the source of that binary. */
function rustEntry({ files }: Port, name: string): string | undefined {
  const manifest = parseManifest(files.get('Cargo.toml')?.toString() ?? '');
  const binaries = 'tables' in manifest ? listOf(manifest.tables.bin).map(tableOf) : [];
  const declared = stringOf(binaries.find((binary) => binary.name === name)?.path);
  const choices = [posix.normalize(declared ?? '.'), `${name}.rs`, `src/bin/${name}.rs`];
  return choices.find((path) => files.has(path));
}

function pathsNamedIn(path: string, code: Buffer): string[] {
  if (!/\.[cm]?js$/.test(path)) return [];
  return [...code.toString().matchAll(RELATIVE_PATH)].map(([, name = '']) => posix.join(posix.dirname(path), name));
}

/** The entry in `testfiles/`, the task's own package, and any other file of the model's that these name. */
function withTestFile(model: string, task: Task, own: Port): Port {
  const intake = new PortIntake();
  const [entry, prefix] = [testFileOf(task), `${packageOf(task)}/`];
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
      for (const named of data ? pathsNamedIn(path, data) : []) {
        if (/^(packages|testfiles)\//.test(named)) wanted.add(named);
      }
    }
    return { ...intake.finish(), entry };
  } catch (error) {
    return PortIntake.refused(error);
  }
}

export function hasUpstreamPort(model: string, task: Task): boolean {
  return isFolder(join(model, packageOf(task))) || hasTestFile(model, task);
}

/** A task's port, from the folder in which a runner of RepoZero's left one model's work. */
export function readUpstreamPort(model: string, task: Task): Port {
  const whole = readPort(join(model, packageOf(task)));
  if (whole.refusal !== undefined) return whole;
  const own = { ...whole, files: new Map([...whole.files].filter(([path]) => path !== TRAJECTORY)) };
  if (task.suite.target === 'rust') return { ...own, entry: rustEntry(own, task.name) };
  // A test file that only repeats the package's own entry would not find that entry's neighbours.
  const split = hasTestFile(model, task) ? withTestFile(model, task, own) : undefined;
  const isCopy = own.files.get(`${task.name}.mjs`)?.equals(split?.files.get(testFileOf(task)) ?? Buffer.alloc(0));
  const code = split?.files.get(testFileOf(task))?.toString() ?? '';
  return split && (!isCopy || code.includes('/packages/')) ? split : { ...own, entry: javascriptEntry(own, task.name) };
}
