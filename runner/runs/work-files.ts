import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { digestOf } from '../../specs/digest.ts';
import { type Files, under } from '../../specs/files/folder.ts';
import { formatJson } from '../../specs/files/json.ts';
import { portDigest } from '../../specs/port.ts';
import type { Round, Work } from '../agents/work.ts';

const WORK_FILE = 'work.json';

type StoredRound = Omit<Round, 'port'> & {
  folder: string;
  links: Record<string, string>;
  entry?: string;
  refusal?: string;
};

/** `work.json`: all of an agent's work that is not a plain file. */
interface WorkFile {
  format: 1;
  /** The digest of the task that the agent was given. */
  task: string;
  isFinished: boolean;
  rounds: StoredRound[];
  files: string[];
}

export function portsDigest(work: Work): string {
  return digestOf(work.rounds.map(({ port }) => portDigest(port)));
}

/** The last round's port goes in `port/`, and an earlier one in `rounds/<number>/port/`. */
export function filesOfWork({ rounds, isFinished, files }: Work, task: string): Files {
  const folderOf = (index: number): string => (index === rounds.length - 1 ? 'port' : `rounds/${index}/port`);
  const stored = rounds.map(({ port: { links, entry, refusal }, ...round }, index) => ({
    ...round,
    folder: folderOf(index),
    links: Object.fromEntries(links),
    entry,
    refusal,
  }));
  const index: WorkFile = { format: 1, task, isFinished, rounds: stored, files: [...files.keys()] };
  return new Map([
    ...files,
    ...rounds.flatMap(({ port }, round) => [...under(folderOf(round), port.files)]),
    [WORK_FILE, Buffer.from(formatJson(index))],
  ]);
}

/** The inverse of `filesOfWork`. Other files are passed over. */
export function workOfFiles(all: Files): { work: Work; task: string } {
  const index = JSON.parse(all.get(WORK_FILE)?.toString() ?? '') as WorkFile;
  const rounds = index.rounds.map(({ folder, links, entry, refusal, ...round }) => {
    const inside = [...all].filter(([path]) => path.startsWith(`${folder}/`));
    const files = new Map(inside.map(([path, data]) => [path.slice(folder.length + 1), data]));
    return { ...round, port: { files, links: new Map(Object.entries(links)), entry, refusal } };
  });
  const files = new Map([...all].filter(([path]) => index.files.includes(path)));
  return { work: { rounds, isFinished: index.isFinished, files }, task: index.task };
}

/** Reads the work in an attempt's folder. Work that is missing or damaged is `undefined`. */
export function readWork(folder: string): { work: Work; task: string } | undefined {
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
