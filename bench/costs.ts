import { execa } from 'execa';
import { withLoadedPort } from '../runner/judge/load.ts';
import { loadTasks } from '../runner/targets/tasks.ts';
import type { Task } from '../specs/suite/task.ts';
import type { BenchContext } from './context.ts';
import { CLI, type Figure, medians, ratio } from './measure.ts';
import { distinctPort, type Kind, KINDS, writeWorkload } from './workload.ts';

const FEW_CASES = 5;

/** Milliseconds for one more case: ours, and a bare spawn. */
async function caseCost(
  { machine, floors, scratch }: BenchContext,
  kind: Kind,
  count: number,
): Promise<[number, number]> {
  const { suites } = await writeWorkload(scratch, [{ kind, attempts: 1, cases: FEW_CASES }]);
  return withLoadedPort(machine, loadTasks(suites)[0] as Task, distinctPort(kind), async (loaded) => {
    const example = { args: KINDS[kind].args(1), stdin: Buffer.alloc(0), stdout: Buffer.alloc(0) };
    const [probe] = await loaded.run([example]);
    if (probe?.failure?.verdict !== 'wrong-output') throw new Error(`the ${kind} port does not run`);
    const cases = Array.from({ length: count }, () => ({
      ...example,
      stdout: probe.failure?.actual ?? example.stdout,
    }));
    const { ours, bare } = await medians(9, {
      ours: () => loaded.run(cases),
      bare: () => floors[0].spawn(kind, count),
    });
    return [ours / count, bare / count];
  });
}

/** Milliseconds for one more attempt when they run one at a time, less its bare compilation and spawns. */
async function attemptCost({ floors: [floor], scratch }: BenchContext, kind: Kind): Promise<number> {
  const [few, many] = [2, 14];
  const timeOf = async (attempts: number): Promise<number> =>
    (await (await writeWorkload(scratch, [{ kind, attempts, cases: FEW_CASES }])).judge('--jobs', '1')).seconds * 1000;
  const each = ((await timeOf(many)) - (await timeOf(few))) / (many - few);
  const { compile, cases } = await medians(7, {
    compile: () => (kind === 'rust' ? floor.compile() : Promise.resolve()),
    cases: () => floor.spawn(kind, FEW_CASES),
  });
  return each - compile - cases;
}

export async function benchCosts(context: BenchContext): Promise<Figure[]> {
  const rust = await caseCost(context, 'rust', 500);
  const javascript = await caseCost(context, 'javascript', 20);
  // Variables such as NODE_EXTRA_CA_CERTS slow every start alike, which would flatter the ratio.
  const plain = { extendEnv: false, env: {} };
  const { run, exec, help, node } = await medians(11, {
    run: context.docker.run,
    exec: context.docker.exec,
    help: () => execa(process.execPath, [CLI, '--help'], plain),
    node: () => execa(process.execPath, ['-e', ''], plain),
  });
  return [
    ratio('Rust case / bare spawn', rust, 'ms', { atMost: 1.3 }),
    ratio('docker exec / Rust case', [exec, rust[0]], 'ms', { atLeast: 30 }),
    ratio('JavaScript case / bare node', javascript, 'ms', { atMost: 1.15 }),
    ratio('JavaScript attempt, fixed cost / docker run', [await attemptCost(context, 'javascript'), run], 'ms', {
      atMost: 1.5,
    }),
    ratio('Rust attempt, fixed cost / docker run', [await attemptCost(context, 'rust'), run], 'ms', { atMost: 1.5 }),
    ratio('--help / bare node', [help, node], 'ms', { atMost: 3 }),
  ];
}
