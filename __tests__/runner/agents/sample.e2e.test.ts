import { join } from 'node:path';
import { run } from '../../../runner/runs/run.ts';
import { inOrder, type Script, startModelServer } from '../../support/model-server.ts';
import { scratch } from '../../support/scratch.ts';
import { labelSuite, RIGHT } from '../judge/function/shapes.ts';

const fenced = (code: string) => `Here it is:\n\`\`\`python\n${code}\nprint("a demonstration")\n\`\`\`\nThat's all.`;

async function sample(script: Script, more: object) {
  const server = await startModelServer(script);
  const options = { agent: 'sample', model: 'openai/scripted', baseUrl: server.url, temperature: 0.8, ...more };
  try {
    const where = { suites: [labelSuite()], context: 'medium', out: join(scratch(), 'run') };
    return { server, results: await run({ ...options, ...where, jobs: 1 }) };
  } finally {
    await server.close();
  }
}

test('each attempt is one completion, without tools and at the temperature', async () => {
  const replies = [RIGHT, 'def label(text):\n    raise SystemExit(0)', 'def label(text):\n    return frame(text)'];
  const { server, results } = await sample(inOrder(...replies.map(fenced)), { attempts: 3 });
  expect(results.attempts).toMatchObject([
    { verdict: 'pass', usage: { steps: 1 }, dependencyInvocationRate: 1 },
    { verdict: 'wrong-output', passed: 0, dependencyInvocationRate: 0 },
    { verdict: 'runtime-error', diagnosis: { cause: 'internal-reference' } },
  ]);
  expect(results.config).toMatchObject({ agent: 'sample', sampling: { temperature: 0.8 } });
  expect([...server.trials, ...server.requests].map(({ tools, body }) => [tools, body.temperature])).toEqual(
    Array(4).fill([[], 0.8]),
  );
  expect(server.requests[0].text).toContain('Frames a text.');
  expect(server.requests[0].text).not.toMatch(/BODY|FOX|`check`/);
});

test('a debugging round shows visible failures only', async () => {
  const replies = ['def label(text):\n    return pad(text)', RIGHT].map(fenced);
  const { server, results } = await sample(inOrder(...replies), { refine: 'visible', rounds: 3 });
  expect(results.attempts[0].rounds.map(({ verdict }) => verdict)).toEqual(['wrong-output', 'pass']);
  expect(server.requests[1]).toMatchObject({ turn: 1, last: expect.stringContaining('[ant]') });
  expect(server.requests[1].text).not.toMatch(/\b(eel|fox)\b/i);
});
