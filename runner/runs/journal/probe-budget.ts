import type { Journal } from './journal.ts';

/**
 * Holds an attempt to its number of probes, across rounds and kills. A round that is played again counts its probes
 * from zero, and the journal keeps the highest count, so none is charged twice.
 */
export class ProbeBudget {
  readonly limit: number;
  readonly #journal: Journal;
  #round = 0;
  #count = 0;

  constructor(journal: Journal, limit: number) {
    this.#journal = journal;
    this.limit = limit;
  }

  startRound(round: number): void {
    [this.#round, this.#count] = [round, 0];
  }

  /** Counts one probe, and says whether the limit allows it. */
  take(): boolean {
    const [round, { rounds }] = [this.#round, this.#journal.progress];
    const earlier = rounds.slice(0, round).reduce((sum, { probes = 0 }) => sum + probes, 0);
    if (earlier + this.#count >= this.limit) return false;
    const count = ++this.#count;
    const isNew = rounds[round]?.ending === undefined && count > (rounds[round]?.probes ?? 0);
    if (isNew) this.#journal.note({ type: 'probe', round, count });
    return true;
  }
}
