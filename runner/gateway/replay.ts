import type { Answer, Fingerprint } from '../../specs/results/journal.ts';

/** An answer that a model gave earlier, from a journal or a recording. */
export interface Answered {
  fingerprint: Fingerprint;
  answer: Answer;
}

/** Gives earlier answers again, each one once. */
export class Replay<T extends Answered = Answered> {
  readonly #left: T[];

  constructor(answered: T[]) {
    this.#left = [...answered];
  }

  get isUsedUp(): boolean {
    return this.#left.length === 0;
  }

  /**
   * Takes the answer to the same request. Requests hold things that change from run to run, such as dates, so failing
   * that it takes the next answer to a request with the same tools. A side call, such as one for a title, then never
   * gets an answer that belongs to the main conversation.
   */
  take(wanted: Fingerprint): (T & { diverged: boolean }) | undefined {
    const tests: ((found: Fingerprint) => boolean)[] = [
      ({ digest, tools }) => digest === wanted.digest && tools === wanted.tools,
      ({ tools, length }) => tools === wanted.tools && length === wanted.length,
      ({ tools }) => tools === wanted.tools,
      ({ tools }) => tools !== '' && wanted.tools !== '',
    ];
    for (const [rank, test] of tests.entries()) {
      const index = this.#left.findIndex(({ fingerprint }) => test(fingerprint));
      if (index !== -1) return { ...(this.#left.splice(index, 1)[0] as T), diverged: rank > 0 };
    }
    return undefined;
  }
}
