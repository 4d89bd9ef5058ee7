import type { Clock } from '../../agents/clock.ts';
import type { CallLog } from '../../gateway/client.ts';
import { Replay } from '../../gateway/replay.ts';
import type { CallEntry, Journal } from './journal.ts';

/** Keeps one caller's calls of one round in the journal, and gives again the answers that the journal holds already. */
export function callLogOf(
  journal: Journal,
  { round, caller }: Pick<CallEntry, 'round' | 'caller'>,
  clock?: Clock,
): CallLog & { isReplaying(): boolean } {
  const calls = journal.callsOf(round, caller);
  // If every call was turned down, the set-up may have been mended since. Asking again draws no second sample.
  const isWorthReplaying = calls.some(({ reply }) => reply) || journal.progress.rounds[round]?.ending !== undefined;
  const replay = new Replay(isWorthReplaying ? calls : []);
  return {
    isReplaying: () => !replay.isUsedUp,
    usage: () => journal.progress.usage,
    recall(fingerprint) {
      const found = replay.take(fingerprint);
      if (found && clock) clock.seconds = found.seconds;
      if (found?.diverged && !journal.progress.hasDiverged) journal.note({ type: 'diverged', round });
      return found?.answer;
    },
    add: (request, call) => journal.appendCall(request, { ...call, round, caller, seconds: clock?.seconds ?? 0 }),
  };
}
