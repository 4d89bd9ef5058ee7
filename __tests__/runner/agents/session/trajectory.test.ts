import type { Message } from '../../../../runner/gateway/protocols/protocol.ts';
import { Trajectory } from '../../../../runner/agents/session/trajectory.ts';
import { NO_USAGE } from '../../../../specs/results/attempt.ts';

const HEAD = { id: 's/l/t/1', agent: { name: 'a', version: '1' } };
const user = (text: string): Message => ({ role: 'user', text });
const said: Message = { role: 'assistant', text: '' };
const result = (text: string): Message => ({ role: 'tool', text, callId: 'same' });

function exchange({ transcript }: Trajectory, messages: Message[], written?: string): void {
  transcript.addRequest({ messages, tools: [] });
  const toolCalls = written === undefined ? [] : [{ id: 'same', name: 'bash', arguments: written }];
  transcript.addReply({
    reply: { text: 'reply', reasoning: '', toolCalls, stopReason: 'stop' },
    usage: NO_USAGE,
    retries: 0,
  });
}

function written(trajectory: Trajectory) {
  return JSON.parse(JSON.stringify(trajectory.write(NO_USAGE, 1.5)));
}

test('keeps each message once, through repeated ids, repeated words and a shortened history', () => {
  const trajectory = new Trajectory(HEAD);
  const opening = [{ role: 'system', text: 'rules' } as const, user('task')];
  exchange(trajectory, opening, '{"command":"ls"}');
  exchange(trajectory, [...opening, said, result('one'), user('go on')], '{"command":');
  exchange(trajectory, [...opening, said, result('one'), user('go on'), said, result('two'), user('go on')]);
  exchange(trajectory, [user('summarise')]);
  exchange(trajectory, [...opening, user('summary'), said, result('two, shortened')]);
  trajectory.endRound('task', [], 'finished');
  const { steps } = written(trajectory);
  const words = 'rules|task|reply|go on|reply|go on|reply|summarise|reply|summary|reply';
  expect(steps.map((step) => step.message).join('|')).toBe(words);
  expect(steps.flatMap((step) => step.observation?.results[0].content ?? [])).toEqual(['one', 'two']);
  expect(steps[4].tool_calls[0]).toMatchObject({ arguments: {}, extra: { malformed: '{"command":' } });
});

test('a resumed attempt goes on from its saved steps and time, and a round without a model shows its tools', () => {
  const first = new Trajectory(HEAD);
  exchange(first, [user('task')]);
  first.endRound('task', [], 'stuck');
  const resumed = new Trajectory(HEAD, Buffer.from(JSON.stringify(written(first))));
  resumed.endRound('feedback', [{ name: 'bash', arguments: { command: 'ls' }, output: 'port' }], 'finished');
  expect(resumed.earlierSeconds).toBe(1.5);
  expect(written(resumed)).toMatchObject({
    steps: [
      { step_id: 1 },
      {},
      { message: 'feedback' },
      { step_id: 4, observation: { results: [{ content: 'port' }] } },
    ],
    extra: { ending: 'finished', endings: ['stuck', 'finished'] },
  });
});
