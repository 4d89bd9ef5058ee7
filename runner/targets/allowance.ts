/** The parsing that one port may cost. It is counted in steps, so that a port reads alike on every machine. */
export class Allowance {
  #steps: number;

  constructor(steps: number) {
    this.#steps = steps;
  }

  /** Takes one step, and tells whether it was still allowed. */
  step(): boolean {
    return (this.#steps -= 1) >= 0;
  }
}
