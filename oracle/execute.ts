import pLimit from 'p-limit';
import type { CpuSlots } from '../images/host/cpu.ts';
import type { Command, Execution, ProcessLimits } from '../images/sandbox/command.ts';
import type { Sandbox } from '../images/sandboxes.ts';
import type { Input, Limits } from '../specs/suite/task.ts';

/** Cases sent ahead of the one that runs, so that the container never waits for the host. */
const PIPELINE_DEPTH = 16;

const STDERR_BYTES = 64 * 1024;

/**
 * The supervisor leaves waits for a CPU out of the wall time, but cannot see a stalled disk or a suspended machine. So
 * a case that passes its wall limit is run again, until this many time-outs in a row have recurred.
 */
const CONFIRMATIONS = 3;

/** A program that is ready in a container, and takes a case's arguments after its own. */
export type Program = Pick<Command, 'argv' | 'env' | 'cwd' | 'restricted'>;

export interface LoadedProgram {
  sandbox: Sandbox;
  cpu: CpuSlots;
  program: Program;
  limits: Limits;
}

export function processLimits({ cpuSeconds, memoryMb, outputMb }: Limits): ProcessLimits {
  const wallSeconds = 2 * cpuSeconds + 1;
  return { cpuSeconds, wallSeconds, memoryMb, stdoutBytes: outputMb * 2 ** 20, stderrBytes: STDERR_BYTES };
}

/**
 * Runs each input in a fresh process, one after the other. The oracle and the port both come through here, so they
 * meet the same conditions. `keep` reduces an execution as soon as it ends, so that outputs do not pile up.
 */
export async function executeAll<I extends Input, T>(
  { sandbox, cpu, program, limits }: LoadedProgram,
  inputs: readonly I[],
  keep: (execution: Execution, input: I) => T,
): Promise<T[]> {
  const command = { ...program, limits: processLimits(limits), alone: true };
  const execute = async (input: I): Promise<{ input: I; kept: T; isLate: boolean }> => {
    const execution = await sandbox.run({ ...command, argv: [...program.argv, ...input.args] }, input.stdin);
    return { input, kept: keep(execution, input), isLate: execution.stoppedBy === 'wall-time' };
  };
  const results = await cpu.one(() => pLimit(PIPELINE_DEPTH).map([...inputs], execute));

  let confirmed = 0;
  for (const result of results.filter(({ isLate }) => isLate)) {
    if (confirmed === CONFIRMATIONS) break;
    Object.assign(result, await cpu.one(() => execute(result.input)));
    confirmed = result.isLate ? confirmed + 1 : 0;
  }
  return results.map(({ kept }) => kept);
}
