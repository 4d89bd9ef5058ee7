import { Tally } from '../../../runner/cli/terminal/tally.ts';
import { attemptOf } from '../../support/runs.ts';

const usage = (cost: number) => ({ inputTokens: 1000, outputTokens: 0, cost, steps: 1 });

test('the score so far leaves errors out, and the spend counts attempts in flight once, by currency', () => {
  const tally = new Tally();
  tally.startRun('a', 'USD');
  tally.startRun('b', 'EUR');
  tally.add('a', { ...attemptOf('lib/a', 10), usage: usage(1) });
  tally.add('a', { ...attemptOf('lib/b', 0), verdict: 'error', usage: usage(1) });
  for (const cost of [1, 2]) tally.setInFlight('one', { run: 'a', usage: usage(cost) });
  tally.setInFlight('two', { run: 'b', usage: usage(5) });
  const spend = ['4.00 USD, 3K tokens in 3 steps', '5.00 EUR, 1K tokens in 1 step'];
  expect(tally.facts()).toEqual(['1 of 1 pass (100.0%)', '1 error', ...spend]);
});
