import { sha256 } from '../specs/digest.ts';
import type { Input } from '../specs/suite/task.ts';
import { type Conditions, conditionsEnv } from './conditions.ts';
import type { Oracle } from './oracle.ts';
import { sourceOf } from './sources/registry.ts';

/** The SHA-256 of an input's stdout in a fork under each of some conditions. A fork that fails gives `null` and ends the list. */
export type ForkedDigests = (string | null)[];

export function canFork({ task }: Oracle): boolean {
  return sourceOf(task).runInForks !== undefined;
}

/**
 * Imports once for each of the conditions, and runs the inputs in forks. Each has an interpreter of its own, so the runs
 * of one input share no import-time state: no random number, clock reading, address or pid.
 */
export async function repeatInForks(
  oracle: Oracle,
  inputs: readonly (Input & { stdout: Buffer })[],
  rounds: Conditions[],
): Promise<ForkedDigests[]> {
  const loaded = await oracle.load();
  const entries = inputs.map((input) => ({
    input: { ...input, expected: sha256(input.stdout) },
    digests: [] as ForkedDigests,
  }));
  for (const conditions of rounds) {
    const standing = entries.filter(({ digests }) => !digests.includes(null));
    if (standing.length === 0) break;
    const program = { ...loaded.program, env: { ...loaded.program.env, ...conditionsEnv(conditions) } };
    const repeated = standing.map(({ input }) => input);
    const answers = (await sourceOf(oracle.task).runInForks?.({ ...loaded, program }, oracle.task, repeated)) ?? [];
    for (const [index, { digests }] of standing.entries()) digests.push(answers[index] ?? null);
  }
  return entries.map(({ digests }) => digests);
}

/** Forks that agree with each other but not with a fresh process may only show that forking changes the driver. */
export function forksSay(digests: ForkedDigests, recorded: string): 'steady' | 'unsteady' | 'undecided' {
  if (digests.every((digest) => digest === recorded)) return 'steady';
  return new Set(digests.filter((digest) => digest !== null)).size > 1 ? 'unsteady' : 'undecided';
}
