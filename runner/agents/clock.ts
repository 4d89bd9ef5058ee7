const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** An agent's own time in one round. It runs from its making, except while it is paused. */
export class Clock {
  readonly #expiry = new AbortController();
  readonly #limitMs: number;
  #usedMs = 0;
  #pauses = 0;
  /** The latest moment that has been counted. */
  #countedUntil = performance.now();
  #runningSince?: number;
  #timer?: NodeJS.Timeout;

  constructor(limitSeconds: number) {
    this.#limitMs = limitSeconds * 1000;
    this.#run();
  }

  get expired(): AbortSignal {
    return this.#expiry.signal;
  }

  /** Stops the clock. The function returned starts it again, and charges the time that was the agent's after all. */
  pause(): (chargedMs: number) => void {
    this.#pauses++;
    this.#halt();
    return (chargedMs) => {
      // Calls that overlap are charged once for the time that they share.
      const now = performance.now();
      this.#usedMs += Math.min(chargedMs, now - this.#countedUntil);
      if (chargedMs > 0) this.#countedUntil = now;
      this.#pauses--;
      this.#run();
    };
  }

  get seconds(): number {
    return (this.#usedMs + (this.#runningSince === undefined ? 0 : performance.now() - this.#runningSince)) / 1000;
  }

  /** A resumed round sets the clock to what it showed at the same step before, so that no time is charged twice. */
  set seconds(seconds: number) {
    this.#halt();
    this.#usedMs = seconds * 1000;
    this.#run();
  }

  /** Stops the clock for good, and gives the seconds used. */
  stop(): number {
    this.pause();
    return this.seconds;
  }

  #halt(): void {
    if (this.#runningSince === undefined) return;
    clearTimeout(this.#timer);
    this.#countedUntil = performance.now();
    this.#usedMs += this.#countedUntil - this.#runningSince;
    this.#runningSince = undefined;
  }

  #run(): void {
    const leftMs = this.#limitMs - this.#usedMs;
    if (leftMs <= 0) return this.#expiry.abort();
    if (this.#pauses > 0) return;
    this.#runningSince = performance.now();
    this.#timer = setTimeout(() => this.#expiry.abort(), Math.min(leftMs, LONGEST_TIMER_MS));
  }
}
