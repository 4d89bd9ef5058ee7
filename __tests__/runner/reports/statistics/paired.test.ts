import { simulate } from '../../../../bench/compare-power.ts';
import { detectableDrop, dropPValue } from '../../../../runner/reports/statistics/paired.ts';

const pairs = (count: number, [a, b]: number[], [c, d]: number[]) =>
  Array(count).fill({ base: { passed: a, total: b }, next: { passed: c, total: d } });
const flips = (down: number, up: number, steady = 20) => [
  ...pairs(down, [1, 1], [0, 1]),
  ...pairs(up, [0, 1], [1, 1]),
  ...pairs(steady, [1, 1], [1, 1]),
];

test.each([
  [0, 0, 1],
  [4, 0, 1 / 16],
  [5, 0, 1 / 32],
  [8, 2, 56 / 1024],
  [15, 5, 21700 / 2 ** 20],
  [0, 5, 1],
  [600, 0, 2 ** -600],
])('%i down and %i up is McNemar’s exact test', (down, up, expected) => {
  expect(dropPValue(flips(down, up)) / expected).toBeCloseTo(1, 9);
});

test('one task is Fisher’s exact test', () => {
  expect(dropPValue(pairs(1, [3, 4], [1, 4]))).toBeCloseTo(17 / 70, 10);
  expect(dropPValue(pairs(1, [3, 3], [0, 3]))).toBe(0.05);
});

test('more nights in the baseline make the same failures count for more', () => {
  expect(dropPValue(pairs(2, [7, 7], [0, 1]))).toBeCloseTo(1 / 64, 10);
});

test('without noise, the detectable drop is the fewest failures that are significant', () => {
  expect(detectableDrop(flips(0, 0, 100), 0.05)).toBe(0.05);
  expect(detectableDrop(flips(40, 0, 60), 0.05)).toBe(0.05);
  expect(detectableDrop(pairs(100, [7, 7], [1, 1]), 0.05)).toBe(0.02);
  expect(detectableDrop(flips(0, 0, 4), 0.05)).toBeNull();
  expect(detectableDrop(flips(10, 10, 80), 0.05)).toBeGreaterThan(0.1);
});

test.each([1, 7])('against %i nights, false alarms stay below alpha and the printed drop is found', (base) => {
  const { falseAlarms, atPrinted } = simulate({ tasks: 50, base, next: 1 }, 1000);
  expect(falseAlarms).toBeLessThan(0.05);
  expect(atPrinted).toBeGreaterThan(0.65);
  expect(atPrinted).toBeLessThan(0.95);
});
