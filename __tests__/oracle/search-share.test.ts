import { affordableShare } from '../../oracle/mutants/search.ts';

test.each([
  [[0, 0, 0], 1],
  [[0.01, 0.02, 9], 1],
  [[0.1, 0.2, 0.3], 0.25],
  [[5, 5, 5], 0.1],
])('cases that take %j seconds get %d of a search', (times, share) => {
  expect(affordableShare(times.map((cpuSeconds) => ({ cpuSeconds })))).toBeCloseTo(share);
});
