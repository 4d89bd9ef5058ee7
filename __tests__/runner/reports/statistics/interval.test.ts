import { bootstrapInterval, wilsonInterval } from '../../../../runner/reports/statistics/interval.ts';

test('Wilson’s interval has its textbook values', () => {
  expect(wilsonInterval(0.5, 100)).toEqual([expect.closeTo(0.4038, 4), expect.closeTo(0.5962, 4)]);
  expect(wilsonInterval(0, 10)).toEqual([0, expect.closeTo(0.2775, 4)]);
});

test('the bootstrap of independent trials is near the binomial interval, and follows its seed', () => {
  const trials = Array.from({ length: 400 }, (_, index) => ({ sum: index % 2, weight: 1 + index / 1e6 }));
  expect(bootstrapInterval(trials, 'a')).toEqual([expect.closeTo(0.451, 2), expect.closeTo(0.549, 2)]);
  expect(bootstrapInterval(trials, 'a')).toEqual(bootstrapInterval(trials, 'a'));
  expect(bootstrapInterval(trials, 'a')).not.toEqual(bootstrapInterval(trials, 'b'));
  expect(bootstrapInterval(trials.slice(0, 1), 'a')).toBeNull();
});
