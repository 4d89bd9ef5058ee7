import type { CpuSlots } from '../images/host/cpu.ts';
import type { Command, Execution, ProcessLimits } from '../images/sandbox/command.ts';
import type { Sandbox } from '../images/sandboxes.ts';
import type { Input, Limits } from '../specs/suite/task.ts';

/** Cases sent ahead of the one that runs, so that the container never waits for the host. */
const PIPELINE_DEPTH = 16;

/** A further container is worth its start only if it gets this many inputs, and this many milliseconds of work. */
const TWIN_INPUTS = 32;
const TWIN_MS = 300;

/** On a machine whose load comes and goes, no more containers than this are started for one list of inputs. */
const TWINS_PER_CORE = 4;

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
  /** Opens another container with the same program, for this caller alone. */
  openTwin?: () => Promise<Sandbox>;
}

export function processLimits({ cpuSeconds, memoryMb, outputMb }: Limits): ProcessLimits {
  const wallSeconds = 2 * cpuSeconds + 1;
  return { cpuSeconds, wallSeconds, memoryMb, stdoutBytes: outputMb * 2 ** 20, stderrBytes: STDERR_BYTES };
}

/**
 * Runs each input in a fresh process, with nothing else in its container. The oracle and the port both come through
 * here, so they meet the same conditions. `keep` reduces an execution as soon as it ends, so that outputs do not pile up.
 *
 * While much work is left and cores are idle, further containers take inputs from the same queue. Each of those gives
 * its core back as soon as other work waits for one.
 */
export async function executeAll<I extends Input, T>(
  { sandbox: first, cpu, program, limits, openTwin }: LoadedProgram,
  inputs: readonly I[],
  keep: (execution: Execution, input: I) => T,
): Promise<T[]> {
  const command = { ...program, limits: processLimits(limits), alone: true };
  const results: { kept: T; isLate: boolean }[] = [];
  const twins: Promise<void>[] = [];
  const progress = { sent: 0, ended: 0, wallMs: 0, opening: 0, containers: 1 };
  let failure: { cause: unknown } | undefined;

  const execute = async (sandbox: Sandbox, index: number): Promise<void> => {
    const input = inputs[index] as I;
    const execution = await sandbox.run({ ...command, argv: [...program.argv, ...input.args] }, input.stdin);
    results[index] = { kept: keep(execution, input), isLate: execution.stoppedBy === 'wall-time' };
    progress.ended += 1;
    progress.wallMs += execution.wallMs;
  };
  const fail = (cause: unknown): void => void (failure ??= { cause });
  const drain = async (sandbox: Sandbox, mayGoOn: () => boolean): Promise<void> => {
    const feed = async (): Promise<void> => {
      while (progress.sent < inputs.length && failure === undefined && mayGoOn()) {
        await execute(sandbox, progress.sent++);
        if (openTwin && isTwinWorthwhile()) twins.push(runTwin(openTwin).catch(fail));
      }
    };
    await Promise.all(Array.from({ length: PIPELINE_DEPTH }, () => feed().catch(fail)));
  };
  const isTwinWorthwhile = (): boolean => {
    const { sent, ended, wallMs, opening, containers } = progress;
    const leftForEach = (inputs.length - sent) / (containers + 1);
    const hasRoom = cpu.idle > opening && containers < cpu.total && twins.length < TWINS_PER_CORE * cpu.total;
    return hasRoom && leftForEach >= TWIN_INPUTS && (leftForEach * wallMs) / ended >= TWIN_MS;
  };
  const runTwin = async (open: () => Promise<Sandbox>): Promise<void> => {
    progress.containers += 1;
    progress.opening += 1;
    // It is opened outside a slot, because opening may itself need one for a build.
    const twin = await open().finally(() => (progress.opening -= 1));
    try {
      if (cpu.idle > 0) await cpu.one(() => drain(twin, () => !cpu.isWanted));
    } finally {
      twin.close();
      progress.containers -= 1;
    }
  };

  await cpu.one(() => drain(first, () => true));
  await Promise.all(twins);
  if (failure) throw failure.cause;

  let confirmed = 0;
  for (const [index, { isLate }] of [...results.entries()]) {
    if (!isLate || confirmed === CONFIRMATIONS) continue;
    await cpu.one(() => execute(first, index));
    confirmed = results[index]?.isLate ? confirmed + 1 : 0;
  }
  return results.map(({ kept }) => kept);
}
