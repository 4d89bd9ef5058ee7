import { describeExit, type Execution, succeeded } from '../images/sandbox/command.ts';
import { sha256 } from '../specs/digest.ts';
import type { Input, Task } from '../specs/suite/task.ts';
import { lastLine, shorten } from '../specs/visible.ts';
import { type Conditions, conditionsEnv } from './conditions.ts';
import type { Oracle } from './oracle.ts';
import { sourceOf } from './sources/registry.ts';

/** Runs under different hash seeds for a case that no lock vouches for. One with the clock moved comes on top. */
export const QUICK_RUNS = 3;

/** Below this many inputs, forking saves less than its set-up costs. */
const FEWEST_FORKED = 3;

/** How the runs after the first are made. Only a Python driver can be forked. */
export type Repeats = 'forks' | 'fresh';

/** What the oracle prints for an input, or why the input cannot be a case. */
export type Recording = { stdout: Buffer } | { dropped: string };

export function recordingOf(execution: Execution): Recording {
  if (succeeded(execution)) return { stdout: execution.stdout };
  const lastWords = lastLine(execution.stderr.toString());
  return {
    dropped: `the oracle failed (${describeExit(execution)})${lastWords ? `: ${shorten(lastWords, 200)}` : ''}`,
  };
}

const FLAKY = 'not deterministic';

/**
 * Drops again the cases that the task's lock found flaky. One changed output is proof, and any number of later runs
 * that happen to agree cannot undo it. To give a case another chance, delete its line from `lock.json`.
 */
export function withKnownFlakes({ cases, lock }: Pick<Task, 'cases' | 'lock'>, recordings: Recording[]): Recording[] {
  return recordings.map((recording, index) => {
    const dropped = lock?.dropped[cases[index]?.id ?? ''];
    return dropped?.startsWith(FLAKY) ? { dropped } : recording;
  });
}

/** An input that has been recorded. `changes` says when it printed something else. */
interface Candidate extends Input {
  stdout: Buffer;
  changes?: 'between runs' | 'with the clock moved';
}

async function repeatFresh(oracle: Oracle, candidates: Candidate[], conditions: Conditions): Promise<void> {
  const standing = candidates.filter(({ changes }) => changes === undefined);
  const isSame = await oracle.run(
    standing,
    (again, { stdout }) => succeeded(again) && again.stdout.equals(stdout),
    conditions,
  );
  for (const candidate of standing.filter((_, index) => !isSame[index])) {
    candidate.changes = conditions.isClockMoved ? 'with the clock moved' : 'between runs';
  }
}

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

/** Gives those that fresh processes must decide. */
async function repeatForked(oracle: Oracle, candidates: Candidate[], rounds: Conditions[]): Promise<Candidate[]> {
  const digests = await repeatInForks(oracle, candidates, rounds);
  const findings = candidates.map(({ stdout }, index) => forksSay(digests[index] ?? [null], sha256(stdout)));
  for (const candidate of candidates.filter((_, index) => findings[index] === 'unsteady')) {
    candidate.changes = 'between runs';
  }
  return candidates.filter((_, index) => findings[index] === 'undecided');
}

/**
 * The determinism filter: records each input, and drops those that fail or ever print something else. The recording is
 * always a fresh process.
 */
export async function vet(
  oracle: Oracle,
  inputs: readonly Input[],
  runs = QUICK_RUNS,
  repeats: Repeats = 'forks',
): Promise<Recording[]> {
  const entries = await oracle.run(inputs, (execution, { args, stdin }): Candidate | { dropped: string } => {
    const recording = recordingOf(execution);
    return 'stdout' in recording ? { args, stdin, ...recording } : recording;
  });
  const candidates = entries.filter((entry) => 'stdout' in entry);
  const reseeded = Array.from({ length: runs - 1 }, (_, index) => ({ hashSeed: index + 1 }));
  const later = [{ hashSeed: runs, isClockMoved: true }];
  const isForked = repeats === 'forks' && canFork(oracle) && candidates.length >= FEWEST_FORKED;
  for (const rounds of [reseeded, later]) {
    const standing = candidates.filter(({ changes }) => changes === undefined);
    const undecided = isForked ? await repeatForked(oracle, standing, rounds) : standing;
    for (const conditions of rounds) await repeatFresh(oracle, undecided, conditions);
  }
  return entries.map((entry) => {
    if ('dropped' in entry) return entry;
    return entry.changes ? { dropped: `${FLAKY}: the output changes ${entry.changes}` } : { stdout: entry.stdout };
  });
}
