import { EventEmitter, once } from 'node:events';

/** Holds a sweep to its total cost. An attempt starts only while there is room for it beside those under way. */
export class CostCap {
  readonly #cap: number;
  /** By attempt, so that one that is done again is not counted twice. */
  readonly #costs = new Map<string, number>();
  readonly #reserved = new Map<string, number>();
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #spent = 0;
  #dearest?: number;
  hasRefused = false;

  constructor(cap: number) {
    this.#cap = cap;
  }

  get spent(): number {
    return this.#spent;
  }

  record(attempt: string, cost: number): void {
    this.#spent += cost - (this.#costs.get(attempt) ?? 0);
    this.#costs.set(attempt, cost);
    if (cost > 0) this.#dearest = Math.max(this.#dearest ?? 0, cost);
  }

  /** Without a `budget` of its own, an attempt is expected to cost as much as the dearest so far. */
  async spend<T>(
    attempt: string,
    budget: number | undefined,
    work: () => Promise<T>,
    costOf: (result: T) => number,
  ): Promise<T | undefined> {
    for (;;) {
      const room = this.#cap - this.#spent - [...this.#reserved.values()].reduce((sum, amount) => sum + amount, 0);
      // While nothing is known of the costs, one attempt takes all the room.
      const expected = budget ?? this.#dearest ?? room;
      if (room > 0 && expected <= room * (1 + 1e-9)) {
        this.#reserved.set(attempt, expected);
        break;
      }
      if (this.#reserved.size === 0) return void (this.hasRefused = true);
      await once(this.#changes, 'change');
    }
    try {
      const result = await work();
      this.record(attempt, costOf(result));
      return result;
    } finally {
      this.#reserved.delete(attempt);
      this.#changes.emit('change');
    }
  }
}
