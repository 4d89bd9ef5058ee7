/** How a round's port fared on the cases that refinement gave it. */
export interface Review {
  outcome: 'passed' | 'failed' | 'no-usable-case';
}
