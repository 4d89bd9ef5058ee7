import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { packagePath } from '../../specs/package.ts';
import { CLI } from '../support/cli.ts';
import { bash, type Script, startModelServer } from '../support/model-server.ts';
import { scratch } from '../support/scratch.ts';

const read = (path: string) => readFileSync(packagePath(path), 'utf8');

/** Each `sh` block of the tutorial, with the `text` block that follows it as its output. */
const STEPS = [...read('docs/tutorial.md').matchAll(/^```sh\n([^`]+)```\n(?:\n```text\n(.+?)^```)?/gms)].map(
  ([, commands, output = '']) => ({ commands, output, exitCode: Number(/# exits (\d+)/.exec(commands)?.[1] ?? 0) }),
);

/** A model that writes a nearly right port, and mends it only if the brief lets it ask the original. */
const model: Script = ({ turn, messages }) => {
  const port = read('examples/nearly-right/py2js/base58/encode/main.mjs').replace(/^\/\/.*\n/, '');
  const mended = read('suites/py2js/base58/encode/solution/main.mjs');
  const write = (source: string) => bash(`cat > /task/port/main.mjs <<'END'\n${source}END\ncheck`);
  const mayProbe = messages.some(({ role, text }) => role === 'user' && text.includes('`oracle'));
  const replies = [bash('ls /task'), write(port), ...(mayProbe ? [bash('oracle bitcoin hex 00'), write(mended)] : [])];
  return replies[turn] ?? 'The port passes all four examples.';
};

/** Matches the shown lines in their order. `…` stands for any text, and a column may have any width. */
function patternOf(shown: string) {
  const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');
  const parts = shown.split('…').map((part) => literal(part.trim()));
  return new RegExp(parts.join('.*?'), 's');
}

/** `view` runs until it is stopped, so its step ends once the address that it prints has answered. */
async function openView(commands: string, options: object) {
  const viewer = execa('bash', ['-c', `exec ${commands}`], options);
  try {
    const [address] = await once(viewer.stdout, 'data');
    expect((await fetch(String(address).trim())).status).toBe(200);
  } finally {
    viewer.kill('SIGINT');
    await viewer;
  }
}

test('the commands of the tutorial exit and print as it says', async () => {
  const [clone, bin] = [scratch(), scratch()];
  symlinkSync(packagePath('examples'), join(clone, 'examples'));
  symlinkSync(CLI, join(bin, 'portjudge'));
  const server = await startModelServer(model);
  // Each block gets a shell of its own, so the variable that the first one sets is passed to the others.
  const TASK = /^TASK=(.+)/.exec(STEPS[0].commands)[1];
  const env = {
    MODEL: 'openai/NAME',
    URL: server.url,
    OPENAI_API_KEY: 'key',
    TASK,
    PATH: `${bin}:${process.env.PATH}`,
  };
  const options = { cwd: clone, env, reject: false, stdin: 'ignore', all: true } as const;
  try {
    for (const { commands, output, exitCode } of STEPS) {
      if (commands.startsWith('portjudge view')) {
        await openView(commands, options);
        continue;
      }
      const result = await execa('bash', ['-ec', commands], options);
      expect({ commands, exitCode: result.exitCode, output: result.all }).toEqual({
        commands,
        exitCode,
        output: expect.stringMatching(patternOf(output)),
      });
    }
  } finally {
    await server.close();
  }
  expect(readdirSync(join(clone, 'runs/gate/baseline'))).toEqual(['2026-03-01']);
  expect(readdirSync(join(clone, 'runs/gate/reports'))).toEqual([
    'compare.md',
    'junit.xml',
    'report.html',
    'summary.md',
  ]);
});
