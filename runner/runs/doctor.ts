import { Machine } from '../../images/machine.ts';
import type { LimitCheck } from '../../images/probe/limits.ts';
import type { WorkOptions } from './events.ts';

export interface Checkup {
  /** Whether every check holds, so that ports can be judged here. */
  ok: boolean;
  engine: { host: string; foundBy: string; version: string; kernel: string; architecture: string };
  /** The folder of caches. */
  home: string;
  cpus: number;
  checks: LimitCheck[];
  /** What this engine lacks that no verdict depends on. */
  warnings: string[];
}

/** Finds the engine and runs into every limit of a container, whatever an earlier command has proved. */
export function doctor(options: WorkOptions = {}): Promise<Checkup> {
  return Machine.use(options, async ({ engine, home, cpu, proof }) => {
    const { host, foundBy, version, kernel, architecture } = engine;
    const { checks, warnings } = await proof.renew();
    const ok = checks.every(({ holds }) => holds);
    return { ok, engine: { host, foundBy, version, kernel, architecture }, home, cpus: cpu.total, checks, warnings };
  });
}
