import type { BenchContext } from './context.ts';
import { type Figure, milliseconds, ratio } from './measure.ts';
import { type Kind, writeWorkload } from './workload.ts';

const CASES = 60;
const SAMPLED_CASES = 10;

/** Seconds for the bare compilations and spawns of so many attempts, on all cores. */
async function floorSeconds({ floors, floorShare }: BenchContext, kind: Kind, attempts: number): Promise<number> {
  const measured = Math.ceil((attempts * floorShare) / floors.length) * floors.length;
  let left = measured;
  const lanes = (): Promise<unknown> =>
    Promise.all(
      floors.map(async (floor) => {
        while (left-- > 0) {
          if (kind === 'rust') await floor.compile();
          await floor.spawn(kind, CASES);
        }
      }),
    );
  return ((await milliseconds(lanes)) / 1000 / measured) * attempts;
}

/** Seconds for so many attempts if each case went this way, from a sample on all cores. */
async function sampledSeconds(
  { floors }: BenchContext,
  attempts: number,
  way: (lane: number) => Promise<void>,
): Promise<number> {
  const lane = async (_floor: unknown, index: number): Promise<void> => {
    for (let done = 0; done < SAMPLED_CASES; done++) await way(index);
  };
  const sample = await milliseconds(() => Promise.all(floors.map(lane)));
  return (sample / 1000 / (SAMPLED_CASES * floors.length)) * attempts * CASES;
}

/** A workload the size of the paper's. The two halves are judged by one command each, so that each has its figure. */
export async function benchWhole(context: BenchContext): Promise<Figure[]> {
  const half = async (kind: Kind, size: number) => {
    const attempts = context.isQuick ? size / 10 : size;
    const workload = await writeWorkload(context.scratch, [{ kind, attempts, cases: CASES }]);
    // Half of the floor is measured before our run and half after, so that a drift in the machine's speed cancels out.
    const before = await floorSeconds(context, kind, attempts / 2);
    const first = await workload.judge();
    const floor = before + (await floorSeconds(context, kind, attempts / 2));
    return { attempts, floor, first, again: await workload.judge() };
  };
  const [javascript, rust] = [await half('javascript', 400), await half('rust', 200)];
  const upstream = await sampledSeconds(context, rust.attempts, context.docker.upstreamCase);
  const byExec = await sampledSeconds(context, rust.attempts, context.docker.exec);
  const whole: [number, number] = [javascript.first.seconds + rust.first.seconds, javascript.floor + rust.floor];
  return [
    ratio(`${javascript.attempts + rust.attempts} attempts / floor`, whole, 's', { atMost: 1.15 }),
    ratio(`  ${javascript.attempts} JavaScript / floor`, [javascript.first.seconds, javascript.floor], 's', {}),
    ratio(`  ${rust.attempts} Rust / floor`, [rust.first.seconds, rust.floor], 's', { atMost: 1.6 }),
    ratio('C2Rust: upstream’s method / ours with compilation', [upstream, rust.first.seconds], 's', { atLeast: 20 }),
    ratio('C2Rust: a docker exec a case / ours with compilation', [byExec, rust.first.seconds], 's', {}),
    { name: 'rejudging them unchanged', value: javascript.again.seconds + rust.again.seconds, unit: 's', atMost: 5 },
    {
      name: 'runner’s peak memory',
      value: Math.max(javascript.first.peakMb, rust.first.peakMb),
      unit: 'MB',
      atMost: 300,
    },
  ];
}
