interface Waiter {
  cores: number;
  admit: () => void;
}

/** Hands out the machine's cores in order of asking, to builds and cases but not to agents that wait on a model. */
export class CpuSlots {
  readonly total: number;
  #free: number;
  readonly #waiting: Waiter[] = [];

  constructor(total: number) {
    this.total = this.#free = total;
  }

  one<T>(work: () => Promise<T>): Promise<T> {
    return this.#use(1, work);
  }

  /** Runs while no other build or case does. Never call it from inside a slot. */
  all<T>(work: () => Promise<T>): Promise<T> {
    return this.#use(this.total, work);
  }

  async #use<T>(cores: number, work: () => Promise<T>): Promise<T> {
    await new Promise<void>((admit) => {
      this.#waiting.push({ cores, admit });
      this.#admit();
    });
    try {
      return await work();
    } finally {
      this.#free += cores;
      this.#admit();
    }
  }

  #admit(): void {
    for (let next = this.#waiting[0]; next !== undefined && next.cores <= this.#free; next = this.#waiting[0]) {
      this.#waiting.shift();
      this.#free -= next.cores;
      next.admit();
    }
  }
}
