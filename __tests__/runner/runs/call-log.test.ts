import { join } from 'node:path';
import { chat } from '../../../runner/gateway/protocols/chat/chat.ts';
import { nextStep } from '../../../runner/refine/next-step.ts';
import { callLogOf } from '../../../runner/runs/journal/call-log.ts';
import { JournalFile } from '../../../runner/runs/journal/file.ts';
import { Journal } from '../../../runner/runs/journal/journal.ts';
import { ProbeBudget } from '../../../runner/runs/journal/probe-budget.ts';
import { scratch } from '../../support/scratch.ts';

const fingerprint = { digest: 'the same request', tools: '', length: 1 };
const TRY = { type: 'round', round: 0, prompt: '' };
const END = { type: 'round-end', round: 0, ending: 'finished', seconds: 1, log: '' };

/** A journal of these entries. A pair stands for a call with that caller and status. */
async function journalOf(...entries) {
  const journal = new Journal(new JournalFile(join(scratch(), 'journal.jsonl')));
  for (const entry of entries) {
    if (!Array.isArray(entry)) await journal.append(entry);
    else {
      const [caller, status] = entry;
      const reply = status === 200 ? { text: 'yes' } : undefined;
      const usage = { inputTokens: 0, outputTokens: 0, steps: reply ? 1 : 0 };
      const call = { round: 0, caller, seconds: 0, fingerprint, answer: { status }, reply, usage };
      await journal.appendCall({ protocol: chat, body: { messages: [] } }, call);
    }
  }
  return journal;
}

function replayed(journal: Journal, caller) {
  const log = callLogOf(journal, { round: 0, caller });
  const statuses: unknown[] = [];
  while (log.isReplaying()) statuses.push(log.recall(fingerprint)?.status);
  return statuses;
}

test('a try that was never answered is not replayed, not even after a later one was', async () => {
  const broken = [TRY, ['agent', 400], TRY];
  expect(replayed(await journalOf(...broken), 'agent')).toEqual([]);
  expect(replayed(await journalOf(...broken, ['agent', 200], ['agent', 413], TRY), 'agent')).toEqual([200, 413]);
});

test('a round that ended on a refusal meets it again', async () => {
  expect(replayed(await journalOf(TRY, ['agent', 400], END), 'agent')).toEqual([400]);
});

test('a call of the tester’s that was rejected is made again', async () => {
  const journal = await journalOf(TRY, ['agent', 200], END, ['tester', 200], ['tester', 400]);
  expect(replayed(journal, 'tester')).toEqual([200]);
});

test('a review that was killed after its call spent the budget is completed', async () => {
  const { progress } = await journalOf(TRY, ['agent', 200], END, ['tester', 200]);
  expect(nextStep(progress.endedRounds, { rounds: 1 }, { maxSteps: 2 })).toMatchObject({ kind: 'review' });
});

test('probes that are made again after a kill are charged once', async () => {
  const journal = await journalOf(TRY, { type: 'probe', round: 0, count: 2 }, TRY);
  const budget = new ProbeBudget(journal, 3);
  expect([1, 2, 3, 4].map(() => budget.take())).toEqual([true, true, true, false]);
  expect(journal.progress.rounds[0].probes).toBe(3);
});
