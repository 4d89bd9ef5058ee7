import { execa } from 'execa';
import { packagePath } from '../specs/package.ts';

export const CLI = packagePath('dist/runner/cli/main.js');

const PRINT_USAGE =
  'data:text/javascript,process.on("exit", () => console.error(JSON.stringify(process.resourceUsage())))';

/** One figure of the benchmark. Without a target it is only for the reader. */
export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The measurements that a ratio comes from. */
  basis?: string;
  atMost?: number;
  atLeast?: number;
}

export function isMet({ value, atMost = Infinity, atLeast = -Infinity }: Figure): boolean {
  return value <= atMost && value >= atLeast;
}

export function ratio(
  name: string,
  [a, b]: [number, number],
  unit: string,
  target: Pick<Figure, 'atMost' | 'atLeast'>,
): Figure {
  const shown = (value: number): number => Number(value.toPrecision(3));
  return { name, value: a / b, unit: 'x', basis: `${shown(a)} / ${shown(b)} ${unit}`, ...target };
}

export async function milliseconds(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** The median time of each kind of work. They take turns, so that a change in the machine's load meets them all. */
export async function medians<K extends string>(
  rounds: number,
  works: Record<K, () => Promise<unknown>>,
): Promise<Record<K, number>> {
  const samples = Object.entries<() => Promise<unknown>>(works).map(([name, work]) => ({
    name,
    work,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { work, times } of samples) times.push(await milliseconds(work));
  }
  const entries = samples.map(({ name, times }) => [name, median(times)]);
  return Object.fromEntries(entries) as Record<K, number>;
}

export interface CommandTiming {
  seconds: number;
  cpuSeconds: number;
  peakMb: number;
  stdout: string;
}

/** Runs the built command from start to exit. */
export async function timeCommand(
  args: string[],
  options: { cwd?: string; env?: Record<string, string> } = {},
): Promise<CommandTiming> {
  const { durationMs, stdout, stderr } = await execa(
    process.execPath,
    ['--import', PRINT_USAGE, CLI, ...args],
    options,
  );
  const usage = JSON.parse(stderr.split('\n').at(-1) ?? '') as NodeJS.ResourceUsage;
  const cpuSeconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { seconds: durationMs / 1000, cpuSeconds, peakMb: usage.maxRSS / 1024, stdout };
}
