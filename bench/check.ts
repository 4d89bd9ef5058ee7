import { join } from 'node:path';
import type { BenchContext } from './context.ts';
import { type Figure, median, milliseconds, ratio, timeCommand } from './measure.ts';
import { startScriptedModel } from './scripted-model.ts';
import { distinctPort, type Kind, KINDS, writeWorkload } from './workload.ts';

const VISIBLE_CASES = 4;

/** The command writes a port that no cache knows, and prints how many microseconds `check` took to pass it. */
function timedCheck(kind: Kind): string {
  const { entry } = KINDS[kind];
  const code = distinctPort(kind).files.get(entry)?.toString('base64');
  const now = '${EPOCHREALTIME/./}';
  return `echo ${code} | base64 -d >/task/port/${entry}; began=${now}; check >/dev/null && echo "took $((${now} - began))"`;
}

/** Milliseconds for an agent's `check`, and for the bare work in it, which is done while the agent waits for its model. */
async function checkCost({ floors: [floor], scratch, isQuick }: BenchContext, kind: Kind): Promise<[number, number]> {
  const checks = isQuick ? 8 : 22;
  const [ours, bare]: [number[], number[]] = [[], []];
  const bareCheck = async (): Promise<void> => {
    if (kind === 'rust') await floor.compile();
    await floor.spawn(kind, VISIBLE_CASES);
  };
  const model = await startScriptedModel(async (_, turn, lastMessage) => {
    // The first check starts the containers that the others find running.
    if (turn > 1) {
      ours.push(Number(/took (\d+)/.exec(lastMessage)?.[1]) / 1000);
      bare.push(await milliseconds(bareCheck));
    }
    return turn < checks ? { command: timedCheck(kind) } : { text: 'Done.' };
  });
  const { suites } = await writeWorkload(scratch, [{ kind, attempts: 1, cases: VISIBLE_CASES + 1 }]);
  const args = ['run', ...suites, ...model.flags, '--out', join(scratch, `check-${kind}`)];
  await timeCommand(args).finally(() => model.close());
  if (ours.length !== checks - 1 || ours.some(Number.isNaN)) throw new Error(`a check of the ${kind} port failed`);
  return [median(ours), median(bare)];
}

export async function benchCheck(context: BenchContext): Promise<Figure[]> {
  return [
    ratio('JavaScript check / four bare spawns', await checkCost(context, 'javascript'), 'ms', { atMost: 1.3 }),
    ratio('Rust check / bare build and four spawns', await checkCost(context, 'rust'), 'ms', { atMost: 1.3 }),
  ];
}
