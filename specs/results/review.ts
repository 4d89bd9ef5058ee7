import type { CoverageScope } from '../suite/lock.ts';
import type { Count, Diagnosis, Usage } from './attempt.ts';

/** The new inputs that one source brought to a review. */
export interface FreshCount {
  written: number;
  /** Those on which the oracle succeeded and the port was run, less mismatches that the determinism filter dropped. */
  usable: number;
  failed: number;
}

/** How a round's port fared on the cases that refinement gave it. None of them is taken from the hidden ones. */
export interface Review {
  outcome: 'passed' | 'failed' | 'no-usable-case';
  /** The visible cases and those that failed in earlier rounds, as far as they were run. */
  known?: Count;
  tester?: FreshCount;
  /** `coverage` says whose lines steered it. It is absent if the first generation was the last. */
  mutator?: FreshCount & { coverage?: CoverageScope };
  /** Of the first failure in the feedback. Recorded even when the feedback leaves it out. */
  diagnosis?: Diagnosis;
  /** The testing agent's part of the round's usage. */
  usage?: Usage;
}
