import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BenchContext } from './context.ts';
import { type Figure, median, ratio, timeCommand } from './measure.ts';
import { type ScriptedModel, startScriptedModel } from './scripted-model.ts';
import { writeWorkload } from './workload.ts';

const AGENTS = 100;

/** A hosted model is seldom quicker than this, so the agents make about 50 steps a second together. */
const MODEL_MS = 2000;
const COMMAND = 'cat /etc/passwd /etc/group';

/**
 * The median time from the model's reply to the agent's next call, while all agents are in flight. The model holds its
 * first and last replies until all have asked, so that no container starts or ends in between.
 */
async function stepMs(steps: number, runAgents: (model: ScriptedModel) => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  const repliedAt = new Map<string, number>();
  const asked = Array.from({ length: steps + 1 }, () => 0);
  const model = await startScriptedModel(async (_, turn, lastMessage) => {
    const previous = repliedAt.get(/agent \d+/.exec(lastMessage)?.[0] ?? '');
    if (previous !== undefined) times.push(performance.now() - previous);
    const place = (asked[turn] = (asked[turn] ?? 0) + 1);
    while ((turn === 0 || turn === steps) && (asked[turn] ?? 0) < AGENTS) await sleep(50);
    if (turn === steps) return { text: 'Done.' };
    await sleep(turn === 0 ? (MODEL_MS * place) / AGENTS : MODEL_MS);
    const name = `agent ${turn * AGENTS + place}`;
    repliedAt.set(name, performance.now());
    return { command: `echo ${name}; ${COMMAND}` };
  });
  await runAgents(model).finally(() => model.close());
  if (times.length !== steps * AGENTS) throw new Error(`expected ${steps * AGENTS} steps, found ${times.length}`);
  return median(times);
}

interface Completion {
  choices: [{ message: { tool_calls?: [{ function: { arguments: string } }] } }];
}

/** The least that an agent can be: it calls the model, and runs the command in a container that is up already. */
async function directAgent({ floors: [floor] }: BenchContext, { url }: ScriptedModel): Promise<void> {
  const messages: object[] = [{ role: 'user', content: 'Go.' }];
  for (;;) {
    const response = await fetch(`${url}/chat/completions`, { method: 'POST', body: JSON.stringify({ messages }) });
    const [{ message }] = ((await response.json()) as Completion).choices;
    if (message.tool_calls === undefined) return;
    const { command } = JSON.parse(message.tool_calls[0].function.arguments) as { command: string };
    messages.push({ role: 'assistant', ...message }, { role: 'tool', content: await floor.shell(command) });
  }
}

/** The runner's memory and delay with a hundred `bash` agents in flight. */
export async function benchCrowd(context: BenchContext): Promise<Figure[]> {
  const { scratch, isQuick } = context;
  const steps = isQuick ? 4 : 15;
  const { suites } = await writeWorkload(scratch, [{ kind: 'javascript', attempts: AGENTS, cases: 5 }]);
  const args = ['run', ...suites, `--jobs=${AGENTS}`, '--out', join(scratch, 'crowd')];
  let peakMb = 0;
  const ours = await stepMs(steps, async ({ flags }) => ({ peakMb } = await timeCommand([...args, ...flags])));
  const direct = await stepMs(steps, (model) =>
    Promise.all(Array.from({ length: AGENTS }, () => directAgent(context, model))),
  );
  return [
    { name: `peak memory with ${AGENTS} agents in flight`, value: peakMb, unit: 'MB', atMost: 400 },
    ratio('time added to a step / a direct call and command', [ours - direct, direct], 'ms', { atMost: 2 }),
  ];
}
