import type { BenchContext } from './context.ts';
import { type Figure, ratio } from './measure.ts';
import { type Load, writeWorkload } from './workload.ts';

async function tenfold({ scratch }: BenchContext, what: 'attempts' | 'cases', load: Load): Promise<Figure[]> {
  const small = await (await writeWorkload(scratch, [load])).judge();
  const large = await (await writeWorkload(scratch, [{ ...load, [what]: 10 * load[what] }])).judge();
  const name = `${10 * load[what]} / ${load[what]} ${what}`;
  return [
    ratio(`${name}: time`, [large.seconds, small.seconds], 's', { atMost: 11 }),
    ratio(`${name}: memory`, [large.peakMb, small.peakMb], 'MB', { atMost: 1.5 }),
  ];
}

/** Identical Rust ports, so that the runner's own work is as large a share as it can be. */
export async function benchGrowth(context: BenchContext): Promise<Figure[]> {
  const load = { kind: 'rust', isIdentical: true } as const;
  return [
    ...(await tenfold(context, 'attempts', { ...load, attempts: context.isQuick ? 6 : 30, cases: 60 })),
    ...(await tenfold(context, 'cases', { ...load, attempts: 2, cases: context.isQuick ? 60 : 600 })),
  ];
}
