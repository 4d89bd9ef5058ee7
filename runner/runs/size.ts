import { InputError } from '../../specs/errors.ts';

/** Every planned attempt takes memory before the first one starts, so a slip of the finger must not plan a billion. */
const MAX_ATTEMPTS = 1_000_000;

/** Refuses a run or a sweep of more attempts than can be planned. */
export function requireSaneSize(attempts: number): void {
  if (attempts <= MAX_ATTEMPTS) return;
  throw new InputError(`--attempts: expected at most ${MAX_ATTEMPTS} attempts in all, found ${attempts}`);
}
