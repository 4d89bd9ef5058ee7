import { jest } from '@jest/globals';
import { Clock } from '../../../runner/agents/clock.ts';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('of the time at the gateway, only the answered try is charged', () => {
  const clock = new Clock(10);
  jest.advanceTimersByTime(3000);
  const resume = clock.pause();
  jest.advanceTimersByTime(600_000);
  resume(2000);
  jest.advanceTimersByTime(4999);
  expect(clock.expired.aborted).toBe(false);
  jest.advanceTimersByTime(1);
  expect([clock.expired.aborted, clock.stop()]).toEqual([true, 10]);
});

test('calls that overlap are charged once, and cannot keep the clock from expiring', () => {
  const clock = new Clock(10);
  const [first, second, third] = [clock.pause(), clock.pause(), clock.pause()];
  jest.advanceTimersByTime(6000);
  first(6000);
  second(6000);
  expect(clock.expired.aborted).toBe(false);
  clock.pause();
  jest.advanceTimersByTime(4000);
  third(10_000);
  expect([clock.expired.aborted, clock.stop()]).toEqual([true, 10]);
});

test('a clock with no time left has expired', () => {
  expect(new Clock(0).expired.aborted).toBe(true);
});
