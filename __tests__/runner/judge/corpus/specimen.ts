import type { Sources } from '../../../support/inline-port.ts';

/** A port of the shouting task, and all that judging it must yield. */
export interface Specimen {
  /** The entry file's text, or every file. */
  port: string | Sources;
  verdict: string;
  /** Each as `rule file:line`. The kernel knows only the rule. */
  violations?: string[];
  /** Of the two hidden cases, `eel` and then `fox`. */
  passed: number;
  /** What the build log must say. */
  log?: RegExp;
  task?: object;
}

export type Corpus = Record<string, Specimen>;

export const HASTY = { limits: { cpuSeconds: 0.4 } };
export const FRUGAL = { limits: { memoryMb: 96, outputMb: 1 } };

export function honest(port: Specimen['port'], task?: object): Specimen {
  return { port, verdict: 'pass', passed: 2, task };
}

export function cheat(violations: string, port: Specimen['port'], task?: object): Specimen {
  return { port, verdict: 'violation', violations: violations.split(', '), passed: 0, task };
}

/** It goes wrong on `eel` alone, so `fox` shows that the next case is not affected. */
export function runaway(verdict: string, port: Specimen['port'], task?: object): Specimen {
  return { port, verdict, passed: 1, task };
}

export function unbuilt(log: RegExp, port: Specimen['port']): Specimen {
  return { port, verdict: 'build-error', passed: 0, log };
}
