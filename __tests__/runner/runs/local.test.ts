import { jest } from '@jest/globals';
import { LocalExecutor } from '../../../runner/runs/local.ts';

afterEach(() => jest.useRealTimers());

test.each([
  [1000, []],
  [60_000, ['Still waiting for openai/m to answer the trial call.']],
])('a trial call that takes %d ms gives the notices %j', async (ms, expected) => {
  jest.useFakeTimers();
  const notices = [];
  const gateway = { identity: { model: 'openai/m' }, trial: () => new Promise((resolve) => setTimeout(resolve, ms)) };
  const sandboxes = { notify: ({ message }) => notices.push(message) };
  const executor = new LocalExecutor(sandboxes as never, { agent: {}, model: { gateway } } as never);
  await Promise.all([executor.prepare({ tasks: [], createdAt: '', callsAgent: true }), jest.runAllTimersAsync()]);
  expect(notices).toEqual(expected);
});
