import { addUsage } from '../../specs/results/attempt.ts';
import type { Entry } from '../../specs/results/journal.ts';
import { shorten } from '../../specs/visible.ts';
import type { ProgressEvent } from './events.ts';
import { JournalFile } from './journal/file.ts';
import { Journal } from './journal/journal.ts';

function activityOf(entry: Entry): string | undefined {
  if (entry.type === 'round') return 'starting';
  if (entry.type === 'round-end' || entry.type === 'finished') return entry.type === 'finished' ? 'judging' : 'testing';
  if (entry.type === 'retry') return `trying again in ${Math.ceil(entry.waitMs / 1000)} s: ${entry.cause}`;
  if (entry.type !== 'call') return undefined;
  const call = entry.reply?.toolCalls[0];
  if (entry.reply === undefined) return `turned down with HTTP ${entry.answer.status}`;
  return call ? `${call.name} ${shorten(call.arguments, 200)}` : 'replied';
}

/** Opens an attempt's journal so that whatever is added to it is also told as progress, here or on a queue's worker. */
export function watchedJournal(
  path: string,
  { run, name }: { run: string; name: string },
  onEvent: (event: ProgressEvent) => void,
): JournalFile {
  let { usage } = new Journal(new JournalFile(path)).progress;
  return new JournalFile(path, (_line, entry) => {
    if (entry.type === 'call') usage = addUsage(usage, entry.usage);
    const activity = activityOf(entry);
    if (activity === undefined) return;
    const round = 'round' in entry && entry.round > 0 ? `round ${entry.round}, ` : '';
    const detail = usage.steps ? `${round}step ${usage.steps}: ${activity}` : activity;
    onEvent({
      type: 'attempt-progress',
      run,
      name,
      usage,
      detail,
      retryCause: entry.type === 'retry' ? entry.cause : undefined,
    });
  });
}
