import { AsyncLocalStorage } from 'node:async_hooks';

/** Is called when a wait for a slot starts. The function that it returns is called when that wait ends. */
export type WaitListener = () => () => void;

/** What the work that is now running holds, and who wants to know of its waits. */
const context = new AsyncLocalStorage<{ lend?: () => () => void; onWait?: WaitListener }>();

/**
 * Gives a function that lends the caller's slot to other work, for as long as a program that it started sleeps.
 * That function returns the one that takes the slot back. Outside a slot there is nothing to lend.
 */
export function slotLender(): (() => () => void) | undefined {
  return context.getStore()?.lend;
}

/**
 * Hands out the machine's cores in order of asking, to builds and cases but not to agents that wait on a model.
 * Slots only keep the machine from being overloaded: no verdict depends on them.
 */
export class CpuSlots {
  readonly total: number;
  /** Negative while programs that have woken up share cores with the work that their slots were lent to. */
  #free: number;
  readonly #waiting: (() => void)[] = [];

  constructor(total: number) {
    this.total = this.#free = total;
  }

  /** How many cores nothing uses just now. */
  get idle(): number {
    return Math.max(0, this.#free);
  }

  /** Whether some work is waiting for a core. */
  get isWanted(): boolean {
    return this.#waiting.length > 0;
  }

  /** Runs work that needs one core, once one is free. */
  async one<T>(work: () => Promise<T>): Promise<T> {
    await this.#take();
    let [loans, isOver, isHeld] = [0, false, true];
    const settle = (): void => {
      if (isHeld === (loans === 0 && !isOver)) return;
      isHeld = !isHeld;
      this.#free += isHeld ? -1 : 1;
      this.#admit();
    };
    const lend = (): (() => void) => {
      loans += 1;
      settle();
      return () => {
        loans -= 1;
        settle();
      };
    };
    try {
      return await context.run({ ...context.getStore(), lend }, work);
    } finally {
      isOver = true;
      settle();
    }
  }

  /** Runs work, and reports each of its waits for a slot. Waits can overlap. */
  reportingWaits<T>(onWait: WaitListener, work: () => Promise<T>): Promise<T> {
    return context.run({ onWait }, work);
  }

  async #take(): Promise<void> {
    const onAdmitted = this.#free > 0 ? undefined : context.getStore()?.onWait?.();
    await new Promise<void>((admit) => {
      this.#waiting.push(admit);
      this.#admit();
    });
    onAdmitted?.();
  }

  #admit(): void {
    for (; this.#free > 0 && this.#waiting.length > 0; this.#free--) this.#waiting.shift()?.();
  }
}
