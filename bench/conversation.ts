import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Results } from '../specs/results/run.ts';
import type { BenchContext } from './context.ts';
import { type Figure, timeCommand } from './measure.ts';
import { startScriptedModel } from './scripted-model.ts';

/** Each step prints as much as a tool shows, and never the same, so the last request is about 12 MB. */
const COMMAND = 'head -c 22000 /dev/urandom | base64';

/** The runner's memory through one long conversation of the `bash` agent. */
export async function benchConversation({
  scratch,
  isQuick,
}: Pick<BenchContext, 'scratch' | 'isQuick'>): Promise<Figure[]> {
  const steps = isQuick ? 40 : 400;
  const model = await startScriptedModel((_, turn) => (turn + 1 < steps ? { command: COMMAND } : { text: 'Done.' }));
  const out = join(scratch, 'conversation');
  const args = ['run', 'py2js', '--only', 'py2js/base58/encode', ...model.flags, '--out', out, '--json'];
  const { peakMb, stdout } = await timeCommand(args).finally(() => model.close());
  const made = (JSON.parse(stdout) as Results).attempts[0]?.usage.steps;
  if (made !== steps) throw new Error(`expected ${steps} steps, found ${made}`);
  const folder = join(out, 'journals/py2js/base58/encode');
  const journalMb = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) / 2 ** 20;
  return [
    { name: `peak memory through ${steps} steps`, value: peakMb, unit: 'MB', atMost: 250 },
    { name: 'its journal', value: journalMb, unit: 'MB' },
  ];
}
