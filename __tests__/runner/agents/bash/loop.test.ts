import { BashLoop } from '../../../../runner/agents/bash/bash.ts';
import { CallWatch } from '../../../../runner/gateway/watch.ts';
import { bash, CONTEXT_FULL, type Heard, inOrder, type Script } from '../../../support/model-server.ts';
import { scriptedGateway, SPEAKING } from '../../gateway/scripted.ts';

/** The loop, with a shell that only echoes. */
async function loopOn(script: Script, setting = {}, rules: string | undefined = 'THE RULES') {
  const { server, gateway } = await scriptedGateway(script, setting);
  const commands: string[] = [];
  const run = async (command: string) => ({ output: `ran ${commands.push(command)}`, exitCode: 0 });
  const loop = new BashLoop({ description: 'A shell.', run }, rules || undefined);
  const work = async (prompt: string) => {
    const model = gateway.client('a');
    const watch = new CallWatch(model);
    return watch.ending(await loop.play({ prompt, model, signal: watch.stopped, noteTool() {} }));
  };
  return { work, commands, requests: server.requests, objections: server.objections };
}

describe.each(Object.entries(SPEAKING))('in %s', (_, setting) => {
  test('sends signed reasoning back as it came, also after it has shortened its history', async () => {
    const script = ({ turn, index }: Heard) =>
      turn > 3 ? CONTEXT_FULL : index < 9 ? { reasoning: `Step ${index}.`, text: 'Next.', ...bash('ls') } : 'Done.';
    const { work, requests, objections } = await loopOn(script, setting);
    expect([await work('the task'), objections]).toEqual(['finished', []]);
    expect(JSON.stringify(requests.at(-1)?.body)).toMatch(/Step 0\..*Step 8\./);
  });

  test('survives malformed calls, and goes on with the same talk in a later round', async () => {
    const script = inOrder(
      { calls: [{ name: 'bash', arguments: '{"command": "ls' }] },
      { calls: [{ name: 'python', arguments: {} }, ...bash('one').calls!] },
      { calls: [{ name: 'bash', arguments: { command: 7 } }] },
      '<tool_call>{"name": "bash"}</tool_call>',
      '',
      bash('two'),
      'Done.',
    );
    const { work, commands, requests } = await loopOn(script, setting);
    expect([await work('the task'), await work('feedback')]).toEqual(['finished', 'finished']);
    expect(commands).toEqual(['one', 'two']);
    expect(requests[1].last).toMatch('Nothing was run');
    expect(requests.at(-1)?.text).toMatch(/THE RULES.*the task.*ran 1.*ran 2.*Done\.\nfeedback$/s);
  });

  test('forgets its oldest steps when the context window is full, but not the task', async () => {
    const script = ({ turn, index }: Heard) => (turn > 3 ? CONTEXT_FULL : index < 12 ? bash('ls') : 'Done.');
    const { work, commands, requests } = await loopOn(script, setting);
    expect(await work('the task')).toBe('finished');
    expect(requests.at(-1)?.text).toMatch(/THE RULES.*the task.*no longer fit/s);
    expect(requests.at(-1)?.text).not.toMatch('ran 1\n');
    expect(requests.at(-1)?.last).toMatch(`ran ${commands.length}\n`);
  });
});

test.each([
  ['the task alone is too long', () => CONTEXT_FULL, 'context-full'],
  ['no step fits', ({ turn }: Heard) => (turn > 0 ? CONTEXT_FULL : bash('ls')), 'context-full'],
  ['no call is ever sound', () => ({ calls: [{ name: 'bash', arguments: 'ls' }] }), 'stuck'],
  ['every call is rejected', () => ({ status: 400 }), 'rejected'],
  ['the reply is filtered', () => ({ text: 'Sor', stop: 'content_filter' }), 'refused'],
  ['the prompt is filtered', () => ({ status: 400, code: 'invalid_prompt' }), 'refused'],
  ['one call is rejected', inOrder({ status: 400 }, 'Done.'), 'finished'],
])('when %s', async (_, script, ending) => {
  expect(await (await loopOn(script)).work('the task')).toBe(ending);
});

test('forgetting never leaves the model’s own reply as the last message', async () => {
  const cut = { text: 'First I', reasoning: 'Hm.', stop: 'length' };
  const { work, requests } = await loopOn(inOrder(cut, CONTEXT_FULL, 'Done.'));
  await work('the task');
  expect(requests[2].body.messages.map(({ role }) => role)).toEqual(['system', 'user']);
});

test('an overflow in unknown words is met by forgetting', async () => {
  const script = ({ turn, index }: Heard) =>
    turn > 3 ? { status: 400, message: 'Nein.' } : index < 12 ? bash('ls') : 'Done.';
  expect(await (await loopOn(script)).work('the task')).toBe('finished');
});

test.each([
  ['openai/m', 'length'],
  ['anthropic/m', 'max_tokens'],
])('%s: a call that the output limit cut off is explained, and is not sent back broken', async (model, stop) => {
  const cut = { calls: [{ name: 'bash', arguments: '{"command": "cat > main' }], stop };
  const { work, commands, requests } = await loopOn(inOrder(cut, 'Done.'), { model });
  await work('the task');
  expect([commands, requests[1].last]).toEqual([[], expect.stringContaining('cut off at the limit on output tokens')]);
  expect(JSON.stringify(requests[1].body)).not.toContain('cat > main');
});

test.each(Object.entries(SPEAKING))('in %s, thoughts in the text are no answer', async (_, setting) => {
  const { work, requests } = await loopOn(inOrder('<think>Hm.</think>', 'Done.'), setting);
  expect([await work('the task'), requests.length]).toEqual(['finished', 2]);
});

test.each([
  ['gemini/m', 'MALFORMED_FUNCTION_CALL'],
  ['openai/m', 'tool_calls'],
])('%s: words that stop with %s and bring no call do not mean "done"', async (model, stop) => {
  const { work, commands } = await loopOn(inOrder({ text: 'I will list them.', stop }, bash('ls'), 'Done.'), { model });
  expect([await work('the task'), commands]).toEqual(['finished', ['ls']]);
});

test.each(['<think>Hm.</think>', 'Hm.</think>\n', '<think>Hm.'])(
  'the reply %j is thought, not an answer',
  async (text) => {
    const { work, requests } = await loopOn(inOrder(text, '<think>So.</think>Done.'));
    expect([await work('the task'), requests.length]).toEqual(['finished', 2]);
  },
);

test.each(['openai/m', 'anthropic/m'])('%s: a call nested 20,000 deep is only a malformed call', async (model) => {
  const deep = `{"command":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
  const { work, requests } = await loopOn(inOrder({ calls: [{ name: 'bash', arguments: deep }] }, 'Done.'), { model });
  expect([await work('the task'), requests[1].last]).toEqual(['finished', expect.stringContaining('Nothing was run')]);
});

test('keeps within a known context window without being told by the server', async () => {
  const script = ({ turn, index }: Heard) =>
    index < 20 ? { ...bash('ls'), usage: { input: 100 * turn + 1, output: 1 } } : 'Done.';
  const { work, requests } = await loopOn(script, { profile: { contextWindow: 1000 } });
  await work('the task');
  expect(Math.max(...requests.map(({ turn }) => turn))).toBe(8);
});

test.each([
  ['THE RULES', 2],
  ['', 0],
])('with the reminder %j, a long run has it %i times', async (rules, times) => {
  const { work, requests } = await loopOn(({ turn }) => (turn < 12 ? bash('ls') : 'Done.'), {}, rules);
  await work('the task');
  expect(requests.at(-1)?.text.match(/THE RULES/g) ?? []).toHaveLength(times);
});

test.each([
  ['openai/anthropic/claude-sonnet-4.6', 1],
  ['anthropic/m', 1],
  ['openai/gpt', 0],
])('with %s, a request has %i marks for the cache', async (model, marks) => {
  const { work, requests } = await loopOn(inOrder(bash('ls'), bash('ls'), 'Done.'), { model });
  await work('the task');
  expect(JSON.stringify(requests[2].body).split('cache_control')).toHaveLength(marks + 1);
});
