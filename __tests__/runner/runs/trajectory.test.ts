import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chat } from '../../../runner/gateway/protocols/chat/chat.ts';
import { JournalFile } from '../../../runner/runs/journal/file.ts';
import { Journal } from '../../../runner/runs/journal/journal.ts';
import { trajectoryOf } from '../../../runner/runs/journal/trajectory.ts';
import { scratch } from '../../support/scratch.ts';

const HEAD = { id: 's/l/t/1', agent: { name: 'a', version: '1' } };
const user = (content: string) => ({ role: 'user', content });
const said = { role: 'assistant', content: '' };
const result = (content: string) => ({ role: 'tool', content, tool_call_id: 'same' });

const open = (path = join(scratch(), 'journal.jsonl')) => new Journal(new JournalFile(path));
const written = (journal: Journal) => JSON.parse(trajectoryOf(journal, HEAD).toString());

function exchange(journal: Journal, messages: object[], args?: string, text = 'reply') {
  const toolCalls = args === undefined ? [] : [{ id: 'same', name: 'bash', arguments: args }];
  const reply = { text, reasoning: '', toolCalls, stop: 'done', stopReason: 'stop' };
  const usage = { inputTokens: 1, outputTokens: 1, steps: 1 };
  const made = { protocol: 'chat', round: 0, caller: 'agent', seconds: 1, reply, usage, retries: 0 };
  return journal.appendCall({ protocol: chat, body: { messages } }, made);
}

test('keeps each message once, through repeated ids, repeated words and a shortened history', async () => {
  const journal = open();
  const opening = [{ role: 'system', content: 'rules' }, user('task')];
  await exchange(journal, opening, '{"command":"ls"}');
  await exchange(journal, [...opening, said, result('one'), user('go on')], '{"command":');
  await exchange(journal, [...opening, said, result('one'), user('go on'), said, result('two'), user('go on')]);
  await exchange(journal, [user('summarise')]);
  await exchange(journal, [...opening, user('summary'), said, result('two, shortened')]);
  const { steps } = written(journal);
  const words = 'rules|task|reply|go on|reply|go on|reply|summarise|reply|summary|reply';
  expect(steps.map((step) => step.message).join('|')).toBe(words);
  expect(steps.flatMap((step) => step.observation?.results[0].content ?? [])).toEqual(['one', 'two']);
  expect(steps[4].tool_calls[0]).toMatchObject({ arguments: {}, extra: { malformed: '{"command":' } });
});

test('a round without a model shows its tools, and only those of its last try', async () => {
  const journal = open();
  await exchange(journal, [user('task')]);
  await journal.append({ type: 'round-end', round: 0, ending: 'stuck', seconds: 1.5, log: '' });
  for (const output of ['killed', 'port']) {
    await journal.append({ type: 'round', round: 1, prompt: 'feedback' });
    await journal.append({ type: 'tool', round: 1, name: 'bash', arguments: { command: 'ls' }, output });
  }
  await journal.append({ type: 'round-end', round: 1, ending: 'finished', seconds: 2, log: '' });
  expect(written(open(journal.file.path))).toMatchObject({
    steps: [
      { step_id: 1 },
      {},
      { message: 'feedback' },
      { step_id: 4, observation: { results: [{ content: 'port' }] } },
    ],
    extra: { ending: 'finished', endings: ['stuck', 'finished'], agent_seconds: 3.5 },
  });
});

test('half of a surrogate pair and arguments of any depth still give a trajectory that others can read', async () => {
  const journal = open();
  await exchange(journal, [user('task')], `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, '\ud83d 😀 \\ud83d');
  expect(written(journal).steps[1].message).toBe('\ufffd 😀 \\ud83d');
});

test('a journal holds each message once, even when two conversations take turns and it is reopened', async () => {
  let journal = open();
  const conversations = [[user('one')], [user('two')]];
  for (let step = 0; step < 40; step++) {
    const messages = conversations[step % 2];
    messages.push(said, user(`message ${step}.`));
    await exchange(journal, structuredClone(messages));
    if (step === 20) journal = open(journal.file.path);
  }
  expect(readFileSync(journal.file.path, 'utf8').match(/message \d+\./g)).toHaveLength(40);
  expect(written(journal).steps.filter(({ source }) => source === 'user')).toHaveLength(42);
});

test('a torn last line is ignored, and the next entry takes its place', async () => {
  const first = open();
  await exchange(first, [user('task')]);
  appendFileSync(first.file.path, '{"at":"now","type":"call","usa');
  await exchange(open(first.file.path), [user('task'), said, user('more')]);
  expect(open(first.file.path).progress.usage.steps).toBe(2);
});
