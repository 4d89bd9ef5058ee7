import { succeeded } from '../../images/sandbox/command.ts';
import type { Input } from '../../specs/suite/task.ts';
import { conditionsEnv, type Oracle } from '../oracle.ts';
import { forkAnswers, forkCall, putForkScripts } from './forks.ts';

/** The SHA-256 of an input's stdout in a fork under each hash seed. `null` is a fork that failed, and the last. */
export type ForkedDigests = (string | null)[];

export function canFork({ task }: Oracle): boolean {
  return task.driver.language === 'python' && task.executable === undefined;
}

/**
 * Imports once for each hash seed, and forks for each input. Every seed has an interpreter of its own, so the runs of
 * one input share no import-time state: no random number, clock reading, address or pid.
 */
export async function repeatInForks(
  oracle: Oracle,
  inputs: readonly Input[],
  hashSeeds: number[],
): Promise<ForkedDigests[]> {
  const { sandbox, cpu, program } = await oracle.load();
  await putForkScripts(sandbox, 'forks/repeat.py');
  const entries = inputs.map((input) => ({ input, digests: [] as ForkedDigests }));
  for (const hashSeed of hashSeeds) {
    const standing = entries.filter(({ digests }) => !digests.includes(null));
    if (standing.length === 0) break;
    const call = forkCall(
      oracle.task,
      standing.map(({ input }) => input),
      { ...program.env, ...conditionsEnv({ hashSeed }) },
    );
    const run = await cpu.one(() => sandbox.run(...call));
    const answers = succeeded(run) ? forkAnswers<string | null>(run.stdout) : [];
    for (const [index, { digests }] of standing.entries()) digests.push(answers[index] ?? null);
  }
  return entries.map(({ digests }) => digests);
}

/** Forks that agree with each other but not with a fresh process may only show that forking changes the driver. */
export function forksSay(digests: ForkedDigests, recorded: string): 'steady' | 'unsteady' | 'undecided' {
  if (digests.every((digest) => digest === recorded)) return 'steady';
  return new Set(digests.filter((digest) => digest !== null)).size > 1 ? 'unsteady' : 'undecided';
}
