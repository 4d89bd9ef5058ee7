import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readAgentFile } from '../../agents/scaffold/agent-file.ts';
import { InputError } from '../../../specs/errors.ts';
import { type Files, readFolder, under } from '../../../specs/files/folder.ts';
import type { Selection } from '../../../specs/suite/select.ts';
import type { Task } from '../../../specs/suite/task.ts';
import { type Outcome, RECORD_FILE } from '../outcome.ts';
import { pathSettings, type Settings } from '../settings.ts';
import type { Toolset } from './fleet.ts';

/** An agent as it travels. Its settings name files inside the blob, and never hold a key. */
export interface AgentData {
  settings: Settings;
  blob: string;
  /** The digest of its identity, which the worker must arrive at too. */
  identity: string;
}

/** A job's data in BullMQ. */
export interface JobData {
  /** Names the run's space in Redis. */
  run: string;
  toolset: Toolset;
  task: { blob: string; digest: string } & Pick<Selection, 'context' | 'target' | 'runtime'>;
  attempt: number;
  curve?: number;
  /** The blob of the stored port, or of the work in the attempt's folder. */
  saved?: string;
  agent?: AgentData;
  /** How long the attempt's journal was when the job was sent. A shorter copy means that Redis has lost some of it. */
  journalBytes: number;
}

/** A job's return value. A job that BullMQ itself fails has killed too many workers. */
export type Reply =
  | { kind: 'done'; blob: string; images: Toolset['images'] }
  | { kind: 'send-again' }
  | { kind: 'refused'; message: string };

/** A suite of this one task. Its reference ports are in it only if refinement will need them. */
export function filesOfTask({ suite, library, name, folder }: Task, isRefined: boolean): Files {
  const own = [...readFolder(folder)].filter(([path]) => isRefined || !/^solution(-[^/]+)?\//.test(path));
  return new Map([
    ['suite.json', readFileSync(join(suite.folder, 'suite.json'))],
    [`${library.name}/library.json`, readFileSync(join(library.folder, 'library.json'))],
    ...under(`${library.name}/src`, readFolder(join(library.folder, 'src'))),
    ...under(`${library.name}/${name}`, new Map(own)),
  ]);
}

export function filesOfOutcome({ record, files }: Outcome): Files {
  return new Map(files).set(RECORD_FILE, Buffer.from(JSON.stringify(record)));
}

export function outcomeOfFiles(all: Files): Outcome {
  const files = new Map(all);
  files.delete(RECORD_FILE);
  return { record: JSON.parse(all.get(RECORD_FILE)?.toString() ?? '') as Outcome['record'], files };
}

export function refuseWhatCannotTravel(settings: Partial<Settings>): void {
  const [folder] = pathSettings(settings, 'folder');
  if (folder) throw new InputError(`--${folder[0]} does not go with --queue, since workers share no disk`);
  if (settings.agent === 'command') {
    throw new InputError(
      '--agent command does not go with --queue: a worker runs nothing outside a container. Use an agent file',
    );
  }
}

/** The files that the settings name, and the settings with their paths inside the blob. */
export function packSettings(settings: Settings): { settings: Settings; files: Files } {
  const named = pathSettings(settings, 'file').map(([key, path]) => ({
    key,
    path,
    inside: `${key}/${basename(path)}`,
  }));
  const files = named.flatMap(({ key, path, inside }): [string, Buffer][] => [
    ...(key === 'agent' ? under(key, readAgentFile(path).files) : []),
    [inside, readFileSync(path)],
  ]);
  return {
    settings: { ...settings, ...Object.fromEntries(named.map(({ key, inside }) => [key, inside])) },
    files: new Map(files),
  };
}

export function unpackSettings(settings: Settings, folder: string): Settings {
  refuseWhatCannotTravel(settings);
  return {
    ...settings,
    ...Object.fromEntries(
      pathSettings(settings, 'file').map(([key, path]) => [key, join(folder, key, basename(path))]),
    ),
  };
}
