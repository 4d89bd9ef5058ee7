import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { digestOf } from '../../specs/digest.ts';
import { type Files, under } from '../../specs/files/folder.ts';
import { formatJson } from '../../specs/files/json.ts';
import { type Port, portDigest } from '../../specs/port.ts';
import { type AttemptResult, type Ending, NO_USAGE, type Review, type Usage } from '../../specs/results/attempt.ts';
import type { WorkBasis } from '../../specs/results/journal.ts';

const WORK_FILE = 'work.json';
export const TRAJECTORY_FILE = 'trajectory.json';
export const LOG_FILE = 'agent.log';

export interface PlayedRound {
  /** The port as it stood when the round ended. */
  port: Port;
  /** It includes the testing agent's usage in the round's review. */
  usage: Usage;
  /** Absent for a stored port, and for a round that an error cut short. */
  ending?: Ending;
  probes?: number;
  review?: Review;
}

/** What an agent has made of one attempt. It is read from the journal, and kept as files in the attempt's folder. */
export interface Work {
  /** Absent for a port that is handed in, which is judged whatever has changed in the task. */
  basis?: WorkBasis;
  rounds: PlayedRound[];
  isFinished: boolean;
  /** The fields that the agent's calls add to the attempt's result. */
  calls?: Pick<AttemptResult, 'requestChanges' | 'replayDiverged'>;
  /** Logs, the trajectory and the like, by their names in the attempt's folder. */
  files: Files;
}

type StoredRound = Omit<PlayedRound, 'port'> & {
  folder: string;
  links: Record<string, string>;
  entry?: string;
  refusal?: string;
};

/** `work.json` holds all of the work that is not a plain file. */
interface WorkFile extends Partial<WorkBasis>, Pick<Work, 'isFinished' | 'calls'> {
  format: 1;
  rounds: StoredRound[];
  files: string[];
}

export function storedWork(port: Port): Work {
  return { rounds: [{ port, usage: NO_USAGE }], isFinished: true, files: new Map() };
}

export function portsDigest(work: Work): string {
  return digestOf(work.rounds.map(({ port }) => portDigest(port)));
}

/** The last round's port goes in `port/`, and an earlier one in `rounds/<number>/port/`. */
export function filesOfWork({ basis, rounds, isFinished, calls, files }: Work): Files {
  const folderOf = (index: number): string => (index === rounds.length - 1 ? 'port' : `rounds/${index}/port`);
  const stored = rounds.map(({ port: { links, entry, refusal }, ...round }, index) => ({
    ...round,
    folder: folderOf(index),
    links: Object.fromEntries(links),
    entry,
    refusal,
  }));
  const index: WorkFile = { format: 1, ...basis, isFinished, rounds: stored, calls, files: [...files.keys()] };
  return new Map([
    ...files,
    ...rounds.flatMap(({ port }, round) => [...under(folderOf(round), port.files)]),
    [WORK_FILE, Buffer.from(formatJson(index))],
  ]);
}

/** The inverse of `filesOfWork`. Other files are passed over. */
export function workOfFiles(all: Files): Work {
  const { task, brief, isFinished, calls, ...index } = JSON.parse(all.get(WORK_FILE)?.toString() ?? '') as WorkFile;
  const rounds = index.rounds.map(({ folder, links, entry, refusal, ...round }) => {
    const inside = [...all].filter(([path]) => path.startsWith(`${folder}/`));
    const files = new Map(inside.map(([path, data]) => [path.slice(folder.length + 1), data]));
    return { ...round, port: { files, links: new Map(Object.entries(links)), entry, refusal } };
  });
  const files = new Map([...all].filter(([path]) => index.files.includes(path)));
  return { basis: task === undefined ? undefined : { task, brief }, rounds, isFinished, calls, files };
}

/** Reads the work in an attempt's folder. Work that is missing or damaged is `undefined`. */
export function readWork(folder: string): Work | undefined {
  if (!existsSync(join(folder, WORK_FILE))) return undefined;
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  try {
    return workOfFiles(new Map(paths.map((path) => [relative(folder, path), readFileSync(path)])));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof TypeError) return undefined;
    throw error;
  }
}
