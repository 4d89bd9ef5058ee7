import type { Mutant } from '../../../oracle/mutants/mutant.ts';
import type { Exposure } from '../../../oracle/mutants/search.ts';
import type { Input } from '../../../specs/suite/task.ts';
import type { Arbiter } from './arbiter.ts';

/** A mutant is given up after more refusals than this, since it then most likely lies outside the spec. */
const MOST_REFUSALS = 3;

/** The inputs that expose each mutant but cannot be cases, and what follows from them for the rest of a search. */
export class Refusals {
  readonly #isInBounds: Arbiter['isInBounds'];
  readonly #byMutant = new Map<Mutant, Exposure[]>();

  constructor({ isInBounds }: Arbiter) {
    this.#isInBounds = isInBounds;
  }

  get mutants(): Mutant[] {
    return [...this.#byMutant.keys()];
  }

  add(exposure: Exposure): void {
    this.#byMutant.set(exposure.mutant, [...this.#of(exposure.mutant), exposure]);
  }

  forget(mutant: Mutant): void {
    this.#byMutant.delete(mutant);
  }

  isGivenUp(mutant: Mutant): boolean {
    return this.#of(mutant).length > MOST_REFUSALS;
  }

  /** One input out of bounds shows that a mutant differs, so after a refusal only those in bounds are worth a try. */
  readonly allows = (input: Input, mutant: Mutant): boolean =>
    !this.#byMutant.has(mutant) || this.#isInBounds?.(input) !== false;

  /** The last refusal of each of these mutants that has one. */
  lastOf(mutants: Mutant[]): Exposure[] {
    return mutants.flatMap((mutant) => this.#of(mutant).slice(-1));
  }

  #of(mutant: Mutant): Exposure[] {
    return this.#byMutant.get(mutant) ?? [];
  }
}
