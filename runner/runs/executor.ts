import type { ImageRecord } from '../../specs/results/run.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Job } from './job.ts';
import type { JournalFile } from './journal/file.ts';
import type { Outcome } from './outcome.ts';

export interface RunStart {
  tasks: Task[];
  /** When the run was first started. */
  createdAt: string;
  /** Whether any attempt still needs the agent. */
  callsAgent: boolean;
}

/** Where the attempts of one run are carried out. */
export interface Executor {
  /** Throws a `HaltError` if the run could get nowhere. */
  prepare(run: RunStart): Promise<void>;
  /** A digest of the judge's side of a task, as it is now. A verdict that rests on another one is stale. */
  judgeDigest(task: Task): Promise<string>;
  /** A fault of ours ends as the verdict `error`. It rejects only to stop the whole run. */
  execute(job: Job, journalFile: JournalFile): Promise<Outcome>;
  /** Called once an attempt's outcome is safe in the run folder. */
  release?(job: Job): Promise<void>;
  /** The images used so far, those of the tasks' libraries included. */
  images(): Record<string, ImageRecord>;
  close?(): Promise<void>;
}
