import { existsSync, lstatSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { type Fault, throwIfFaults } from '../../specs/errors.ts';
import { isFolder, writeAtomically } from '../../specs/files/folder.ts';

/** A file that the user may have asked for with a flag. */
export interface Output {
  flag: string;
  file: string | undefined;
  render: () => string | Buffer;
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function faultOf({ flag, file }: Output & { file: string }, earlier: Output[]): Fault[] {
  const rival = earlier.find((other) => other.file !== undefined && resolve(other.file) === resolve(file));
  if (rival) return [{ file, message: `expected different files for --${rival.flag} and --${flag}` }];
  if (file === '') return [{ message: `--${flag}: expected the name of a file` }];
  if (isFolder(file)) return [{ file, message: `expected a file for --${flag}, found a folder` }];
  const parent = nearestExisting(dirname(resolve(file)));
  return isFolder(parent) ? [] : [{ file: parent, message: `expected a folder to hold --${flag}, found a file` }];
}

/** Checks all the names before it writes any file. */
export async function writeOutputs(outputs: Output[]): Promise<void> {
  const wanted = outputs.filter((output): output is Output & { file: string } => output.file !== undefined);
  throwIfFaults(wanted.flatMap((output, index) => faultOf(output, wanted.slice(0, index))));
  for (const { file, render } of wanted) {
    await mkdir(dirname(file), { recursive: true });
    // A rename would replace a link or a device, such as /dev/stdout, instead of writing to it.
    const isSpecial = lstatSync(file, { throwIfNoEntry: false })?.isFile() === false;
    await (isSpecial ? writeFile : writeAtomically)(file, render());
  }
}
