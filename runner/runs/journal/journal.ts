import type { Files } from '../../../specs/files/folder.ts';
import { EMPTY_PORT } from '../../../specs/port.ts';
import { addUsage, NO_USAGE, totalUsage, type Usage } from '../../../specs/results/attempt.ts';
import type { Call, Entry, WorkBasis } from '../../../specs/results/journal.ts';
import type { Request } from '../../gateway/request.ts';
import { LOG_FILE, type PlayedRound, TRAJECTORY_FILE, workOfFiles } from '../work.ts';
import { decodeFiles, decodePort, PartNumbers } from './encoding.ts';
import type { JournalFile } from './file.ts';
import { PortStates } from './states.ts';

export type CallEntry = Extract<Entry, { type: 'call' }>;

/** What the journal says of one round. */
export interface RoundState extends PlayedRound {
  /** The agent's own time. */
  seconds: number;
  /** How many of the agent's calls the journal holds, which is how many answers can be given again. */
  calls: number;
  testerUsage?: Usage;
  log: Buffer;
}

/** Where an attempt stands, as the journal's entries since the last `start` add up. */
export class Progress {
  basis?: WorkBasis;
  isFinished = false;
  /** The last round has no ending while it is being played. */
  readonly rounds: RoundState[] = [];
  /** The files of reviews, and of earlier work, by their names in the attempt's folder. */
  readonly files = new Map<string, Buffer>();
  readonly overridden = new Set<string>();
  readonly dropped = new Set<string>();
  hasDiverged = false;
  readonly parts = new PartNumbers();
  readonly states = new PortStates();

  get usage(): Usage {
    return totalUsage(this.rounds);
  }

  get endedRounds(): RoundState[] {
    return this.rounds.filter(({ ending }) => ending !== undefined);
  }

  apply(entry: Entry): void {
    if (entry.type === 'start') this.basis = entry.basis;
    else if (entry.type === 'earlier-work') this.#addEarlierWork(decodeFiles(entry.files));
    else if (entry.type === 'diverged') this.hasDiverged = true;
    else if (entry.type === 'state') this.states.add(entry.state);
    else if (entry.type === 'call') this.#addCall(entry);
    else if (entry.type === 'finished') {
      this.isFinished = true;
      if (entry.ending) this.#round(this.rounds.length - 1).ending = entry.ending;
    } else if (entry.type !== 'verdict') {
      const round = this.#round(entry.round);
      if (entry.type === 'round') {
        round.usage = addUsage(round.usage, entry.usage ?? NO_USAGE);
        round.probes ??= entry.probes;
      } else if (entry.type === 'probe') round.probes = Math.max(round.probes ?? 0, entry.count);
      else if (entry.type === 'round-end') {
        round.ending = entry.ending;
        round.port = entry.port ? decodePort(entry.port) : round.port;
        round.log = Buffer.from(entry.log, 'base64');
        if (entry.ending) round.seconds = entry.seconds;
      } else if (entry.type === 'review') {
        round.review = { ...entry.review, usage: round.testerUsage };
        for (const [name, data] of decodeFiles(entry.files)) this.files.set(name, data);
      }
    }
  }

  #round(number: number): RoundState {
    const port = this.rounds.at(-1)?.port ?? EMPTY_PORT;
    return (this.rounds[number] ??= { port, usage: NO_USAGE, seconds: 0, calls: 0, log: Buffer.alloc(0) });
  }

  #addCall({ round: number, caller, request, usage, seconds, changes, diverged }: CallEntry): void {
    const round = this.#round(number);
    this.parts.learn(request.parts);
    round.usage = addUsage(round.usage, usage);
    this.hasDiverged ||= diverged === true;
    if (caller === 'tester') return void (round.testerUsage = addUsage(round.testerUsage ?? NO_USAGE, usage));
    round.calls++;
    round.seconds = seconds;
    for (const name of changes?.overridden ?? []) this.overridden.add(name);
    for (const name of changes?.dropped ?? []) this.dropped.add(name);
  }

  /** Such work has the agent's time and its log only as totals, so its first round is given both. */
  #addEarlierWork(all: Files): void {
    const { rounds, files } = workOfFiles(all);
    const trajectory = JSON.parse(files.get(TRAJECTORY_FILE)?.toString() ?? '{}') as {
      extra?: { agent_seconds: number };
    };
    for (const [name, data] of files) this.files.set(name, data);
    for (const [number, round] of rounds.entries()) Object.assign(this.#round(number), round);
    Object.assign(this.#round(0), {
      seconds: trajectory.extra?.agent_seconds ?? 0,
      log: files.get(LOG_FILE) ?? Buffer.alloc(0),
    });
  }
}

/**
 * The one record of an attempt. Whatever happens is appended to it, and all else is read from it: where to go on after
 * a kill, what has been spent, the ports and the trajectory.
 */
export class Journal {
  readonly file: JournalFile;
  progress = new Progress();
  /** What was spent on earlier briefs of the task, whose work no longer stands. */
  supersededUsage = NO_USAGE;

  constructor(file: JournalFile) {
    this.file = file;
    for (const entry of file.entries()) this.#apply(entry);
  }

  append(entry: Entry): Promise<void> {
    const written = this.file.append(entry);
    this.#apply(entry);
    return written;
  }

  /** Appends an entry that no resumed attempt depends on, so nobody waits for a queue's copy of it. */
  note(entry: Entry): void {
    this.append(entry).catch(() => undefined);
  }

  appendCall(request: Request, call: Call & Pick<CallEntry, 'round' | 'caller' | 'seconds'>): Promise<void> {
    return this.append({ type: 'call', ...call, request: this.progress.parts.encode(request) });
  }

  /**
   * The calls whose answers one caller gets again in one round. They are read from the file, being too large to keep in
   * memory. Calls that were turned down and so ended in an `error` are left out, because the set-up may have been mended
   * since, and asking again draws no second sample. Those are the tester's, and an agent's in a try without any reply.
   */
  callsToReplay(round: number, caller: CallEntry['caller']): Omit<CallEntry, 'request'>[] {
    const state = this.progress.rounds[round];
    if (!(caller === 'agent' ? state?.calls : state?.testerUsage)) return [];
    let calls: Omit<CallEntry, 'request'>[] = [];
    for (const entry of this.file.entries()) {
      const isNewTry = entry.type === 'round' && entry.round === round;
      if (entry.type === 'start' || (isNewTry && !calls.some(({ reply }) => reply))) calls = [];
      if (entry.type !== 'call' || entry.round !== round || entry.caller !== caller) continue;
      if (caller === 'tester' && entry.reply === undefined) continue;
      entry.request.parts = [];
      calls.push(entry);
    }
    return calls;
  }

  #apply(entry: Entry): void {
    if (entry.type === 'start') {
      this.supersededUsage = addUsage(this.supersededUsage, this.progress.usage);
      this.progress = new Progress();
    }
    this.progress.apply(entry);
  }
}
