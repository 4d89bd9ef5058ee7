import type { Port } from '../../../specs/port.ts';
import type { Clock } from '../../agents/clock.ts';
import type { CallLog } from '../../gateway/client.ts';
import { Replay } from '../../gateway/replay.ts';
import type { CallEntry, Journal } from './journal.ts';

/** Adds the port's present state to the journal, if it has changed. `glance` reads the port. */
export async function keepState(journal: Journal, glance: () => Promise<Port | undefined>): Promise<void> {
  const { states, usage } = journal.progress;
  const port = states.isFull || !usage.steps ? undefined : await glance();
  const state = port && states.stateOf(port, usage);
  if (state) journal.note({ type: 'state', state });
}

/**
 * An agent without the gateway has no calls to count, so each `check` is a step. That command has read the port anyway.
 * Gives the function to call with each port that is checked.
 */
export function checkedStateKeeper(journal: Journal): (port: Port) => void {
  let steps = journal.progress.states.step;
  return (port) => {
    const { states, usage } = journal.progress;
    const state = states.stateOf(port, { ...usage, steps: (steps += 1) });
    if (state) journal.note({ type: 'state', state });
  };
}

/** Keeps one caller's calls of one round in the journal, and gives again the answers that the journal holds already. */
export function callLogOf(
  journal: Journal,
  { round, caller }: Pick<CallEntry, 'round' | 'caller'>,
  clock?: Clock,
): CallLog & { isReplaying(): boolean } {
  const replay = new Replay(journal.callsToReplay(round, caller));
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
