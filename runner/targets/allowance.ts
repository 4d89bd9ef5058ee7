/** Far above any honest port. It stops input on which a parser takes quadratic time within few steps. */
const MAX_CPU_SECONDS = 10;

/** The parsing that one port may cost. It is counted in steps, so that a port reads alike on every machine. */
export class Allowance {
  readonly #start = process.cpuUsage();
  #steps: number;
  #isLate = false;

  constructor(steps: number) {
    this.#steps = steps;
  }

  /** Takes one step, and tells whether it was still allowed. */
  step(): boolean {
    this.#steps -= 1;
    if (this.#steps % 256 === 0) this.#isLate = process.cpuUsage(this.#start).user > MAX_CPU_SECONDS * 1e6;
    return this.#steps >= 0 && !this.#isLate;
  }
}
