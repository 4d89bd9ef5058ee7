import { lstatSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { isLocked } from '../../../images/host/lock.ts';
import { type Fault, throwIfFaults } from '../../../specs/errors.ts';
import { isFolder, subfolders } from '../../../specs/files/folder.ts';
import { isRunFolder, MANIFEST_FILE } from '../../runs/folder.ts';
import { LOCK_FILE } from '../../runs/writer.ts';

/** Runs are looked for this many folders down, which is enough for dated nights that each hold a sweep. */
const SEARCH_DEPTH = 4;

export interface FoundRun {
  /** Its path below the folder that was given, with as many parent folders as it takes to be unique. */
  name: string;
  folder: string;
  /** Whether it was found in a folder of runs, and not named itself. */
  isMember: boolean;
}

interface Place {
  folder: string;
  depth: number;
}

function placesIn(folder: string, depth = 0): Place[] {
  if (isRunFolder(folder)) return [{ folder, depth }];
  if (depth === SEARCH_DEPTH || !isFolder(folder)) return [];
  // Links come last, so that a run goes by its own name and not by `latest`.
  const isLink = (path: string): number => Number(lstatSync(path).isSymbolicLink());
  const paths = subfolders(folder).map((name) => join(folder, name));
  return paths.sort((a, b) => isLink(a) - isLink(b)).flatMap((path) => placesIn(path, depth + 1));
}

/** Whether a command is preparing the first run at a path, or a sweep there, and has written no manifest yet. */
export function isStarting(path: string): boolean {
  if (!isFolder(path) || placesIn(path).length > 0) return false;
  const folders = [path, ...subfolders(path).map((name) => join(path, name))];
  return folders.some((folder) => isLocked(join(folder, LOCK_FILE)));
}

function nameOf({ folder, depth }: Place, all: Place[]): string {
  const tail = (path: string, length: number): string => resolve(path).split(sep).slice(-length).join('/');
  let length = Math.max(1, depth);
  while (all.some((other) => other.folder !== folder && tail(other.folder, length) === tail(folder, length))) length++;
  return tail(folder, length);
}

/** Each path is a run folder or a folder of them. A run that is reached twice counts once. */
export function findRuns(paths: string[]): FoundRun[] {
  const faults: Fault[] = paths.length === 0 ? [{ message: 'expected at least one run' }] : [];
  const places = new Map<string, Place>();
  for (const path of paths) {
    const found = placesIn(path);
    const message = `expected a run folder, with a ${MANIFEST_FILE}, or a folder of runs`;
    if (found.length === 0) faults.push({ file: path, message });
    for (const place of found) {
      const real = realpathSync(place.folder);
      if (!places.has(real)) places.set(real, place);
    }
  }
  throwIfFaults(faults);
  const all = [...places.values()];
  return all.map((place) => ({ name: nameOf(place, all), folder: place.folder, isMember: place.depth > 0 }));
}
