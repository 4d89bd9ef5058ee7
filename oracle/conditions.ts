import { FAKETIME_PATH } from '../images/recipes/oracles.ts';

/** 400 days, 14 hours, 11 minutes and 30 seconds: every field of a date and a time changes, the weekday too. */
const CLOCK_SHIFT_SECONDS = 34_611_090;

/** What is varied between runs to show up an output that is not deterministic. */
export interface Conditions {
  hashSeed: number;
  isClockMoved?: boolean;
}

/** The conditions of every output that is recorded. */
export const RECORDING: Conditions = { hashSeed: 0 };

export function conditionsEnv({ hashSeed, isClockMoved }: Conditions): Record<string, string> {
  const clock = { LD_PRELOAD: FAKETIME_PATH, FAKETIME: `+${CLOCK_SHIFT_SECONDS}` };
  return { PYTHONHASHSEED: String(hashSeed), ...(isClockMoved ? clock : {}) };
}
