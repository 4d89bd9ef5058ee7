import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { JournalFile } from './journal/file.ts';
import type { Setup } from './setup.ts';
import type { Work } from './work.ts';

export interface Job {
  task: Task;
  /** Counted from 1. */
  attempt: number;
  /** A port that is handed in, or the work in the attempt's folder. */
  saved?: Work;
  /** How many earlier states of the port to judge too. */
  curve?: number;
}

/** One attempt, with all that it is carried out with. */
export interface AttemptContext extends Job {
  sandboxes: Sandboxes;
  setup: Setup;
  journalFile: JournalFile;
  /** Resolves when the agent and its model are ready. It is not called if no agent is needed. */
  prepareAgent(): Promise<void>;
}
