import { describeExit, type Execution, succeeded } from '../images/sandbox/command.ts';
import type { Input } from '../specs/suite/task.ts';
import { shorten } from '../specs/visible.ts';
import type { Conditions, Oracle } from './oracle.ts';

/** Runs under different hash seeds for a case that no lock vouches for. One with the clock moved comes on top. */
export const QUICK_RUNS = 3;

/** What the oracle prints for an input, or why the input cannot be a case. */
export type Recording = { stdout: Buffer } | { dropped: string };

export function recordingOf(execution: Execution): Recording {
  if (succeeded(execution)) return { stdout: execution.stdout };
  const lastWords = execution.stderr.toString().trim().split('\n').at(-1);
  return {
    dropped: `the oracle failed (${describeExit(execution)})${lastWords ? `: ${shorten(lastWords, 200)}` : ''}`,
  };
}

function repeats(runs: number): Conditions[] {
  const reseeded = Array.from({ length: runs - 1 }, (_, index) => ({ hashSeed: index + 1 }));
  return [...reseeded, { hashSeed: runs, isClockMoved: true }];
}

/** The determinism filter: records each input, and drops those that fail or ever print something else. */
export async function vet(oracle: Oracle, inputs: readonly Input[], runs = QUICK_RUNS): Promise<Recording[]> {
  const recordings = await oracle.run(inputs, recordingOf);
  for (const conditions of repeats(runs)) {
    const standing = inputs.flatMap(({ args, stdin }, index) => {
      const recording = recordings[index];
      return recording && 'stdout' in recording ? [{ args, stdin, index, stdout: recording.stdout }] : [];
    });
    const isSame = await oracle.run(
      standing,
      (again, { stdout }) => succeeded(again) && again.stdout.equals(stdout),
      conditions,
    );
    const when = conditions.isClockMoved ? 'with the clock moved' : 'between runs';
    for (const { index } of standing.filter((_, position) => !isSame[position])) {
      recordings[index] = { dropped: `not deterministic: the output changes ${when}` };
    }
  }
  return recordings;
}
