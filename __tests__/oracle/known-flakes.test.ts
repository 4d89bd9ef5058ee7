import { withKnownFlakes } from '../../oracle/vet.ts';

test('a case that a lock found flaky stays dropped, and one that only failed gets another chance', () => {
  const dropped = { flaky: 'not deterministic: the output changes between runs', failed: 'the oracle failed (exit 1)' };
  const task = { cases: ['flaky', 'failed', 'new'].map((id) => ({ id })), lock: { dropped } };
  const steady = { stdout: Buffer.from('same') };
  expect(withKnownFlakes(task, [steady, steady, steady])).toEqual([{ dropped: dropped.flaky }, steady, steady]);
});
