import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { isLocked } from '../../../images/host/lock.ts';
import { sum } from '../../../specs/lists.ts';
import { NO_USAGE, type Usage } from '../../../specs/results/attempt.ts';
import type { Manifest } from '../../../specs/results/run.ts';
import { type AttemptPlace, journalPath, plannedAttempts } from '../../runs/folder.ts';
import { JournalFile } from '../../runs/journal/file.ts';
import { Journal } from '../../runs/journal/journal.ts';
import { LOCK_FILE } from '../../runs/writer.ts';

/** An attempt that has a journal but no verdict yet. It holds only figures, so it is safe to publish. */
export interface UnfinishedAttempt extends AttemptPlace {
  /** False if no command is working on it now. */
  isRunning: boolean;
  round: number;
  usage: Usage;
  /** The agent's own time so far. */
  seconds: number;
}

export function readJournal(run: string, { task, attempt }: AttemptPlace): Journal {
  return new Journal(new JournalFile(journalPath(run, task, attempt)));
}

type Figures = Omit<UnfinishedAttempt, 'isRunning'>;

/** A journal with a damaged entry does not stop the report. What its attempt has cost is then unknown. */
function figuresOf(run: string, place: AttemptPlace): Figures {
  try {
    const { rounds, usage } = readJournal(run, place).progress;
    return {
      ...place,
      round: Math.max(0, rounds.length - 1),
      usage,
      seconds: sum(rounds.map(({ seconds }) => seconds)),
    };
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof SyntaxError)) throw error;
    return { ...place, round: 0, usage: { ...NO_USAGE, cost: null }, seconds: 0 };
  }
}

/** What was last read from each journal, by its path. `view` keeps one, so that it reads only the journals that grew. */
export type JournalMemo = Map<string, { stamp: string; figures: Figures }>;

export function readUnfinished(
  folder: string,
  manifest: Manifest,
  finished: AttemptPlace[],
  memo: JournalMemo = new Map(),
): UnfinishedAttempt[] {
  const keyOf = ({ task, attempt }: AttemptPlace): string => `${task}/${attempt}`;
  const done = new Set(finished.map(keyOf));
  const isBusy = isLocked(join(folder, LOCK_FILE));
  return plannedAttempts(manifest).flatMap((place) => {
    const path = journalPath(folder, place.task, place.attempt);
    const file = done.has(keyOf(place)) ? undefined : lstatSync(path, { throwIfNoEntry: false });
    if (!file?.isFile()) return [];
    const stamp = `${file.size} ${file.mtimeMs}`;
    let known = memo.get(path);
    if (known?.stamp !== stamp) memo.set(path, (known = { stamp, figures: figuresOf(folder, place) }));
    // A resumed run holds the lock before it has got to the attempts that an earlier command left.
    return [{ ...known.figures, isRunning: isBusy && file.mtimeMs >= Date.parse(manifest.startedAt) }];
  });
}
