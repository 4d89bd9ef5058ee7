import { filesOf } from '../../../specs/files/folder.ts';
import { Log } from '../../agents/log.ts';
import { LOG_FILE, TRAJECTORY_FILE, type Work } from '../work.ts';
import type { Journal } from './journal.ts';
import { STATES_FILE } from './states.ts';
import { type TrajectoryHead, trajectoryOf } from './trajectory.ts';

/** All that a journal says an agent has made, a round that was cut short included. */
export function workIn(journal: Journal, head: TrajectoryHead): Work {
  const { basis, rounds, isFinished, files, overridden, dropped, hasDiverged, states } = journal.progress;
  const log = new Log();
  for (const round of rounds) log.add(round.log);
  const lines = states.list.map((state) => `${JSON.stringify(state)}\n`);
  const changes = { overridden: [...overridden].sort(), dropped: [...dropped].sort() };
  return {
    basis,
    rounds: rounds.map(({ port, usage, ending, probes, review }) => ({ port, usage, ending, probes, review })),
    isFinished,
    calls: {
      requestChanges: overridden.size + dropped.size > 0 ? changes : undefined,
      replayDiverged: hasDiverged || undefined,
    },
    files: new Map([
      ...files,
      [TRAJECTORY_FILE, trajectoryOf(journal, head)],
      [LOG_FILE, log.bytes()],
      ...filesOf(lines.length > 0 ? { [STATES_FILE]: lines.join('') } : {}),
    ]),
  };
}
