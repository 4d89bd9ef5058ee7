import { summarize } from '../../../runner/runs/summary.ts';
import { attemptOf, attemptsOf, errorOf } from '../../support/runs.ts';

const samples = (task: string, n: number, c: number) =>
  Array.from({ length: n }, (_, index) => attemptOf(task, index < c ? 10 : 0, { attempt: index + 1 }));

test('pass@k is 1 - C(n-c, k) / C(n, k), averaged over tasks', () => {
  const { passAtK } = summarize([...samples('lib/a', 5, 2), ...samples('lib/b', 5, 0)], 0);
  expect(Object.keys(passAtK)).toEqual(['1', '2', '3', '4', '5']);
  [0.4, 0.7, 0.9, 1, 1].forEach((rate, index) => expect(passAtK[index + 1]).toBeCloseTo(rate / 2, 12));
  expect(summarize(samples('lib/a', 200, 1), 0).passAtK[100]).toBeCloseTo(0.5, 12);
});

test('pass@k stops at the fewest scored attempts of any task', () => {
  const attempts = [...samples('lib/a', 3, 1), ...samples('lib/b', 2, 1), errorOf('lib/b', { attempt: 3 })];
  expect(Object.keys(summarize(attempts, 0).passAtK)).toEqual(['1', '2']);
});

test('errors are left out of the rates, and counted as failures beside them', () => {
  const stopped = attemptOf('lib/s', 10, { ending: 'max-steps', dependencyInvocationRate: 0.5 });
  expect(summarize([...attemptsOf('PFE'), stopped], 0)).toMatchObject({
    scored: 3,
    allPassRate: 2 / 3,
    allPassRateWithErrors: 0.5,
    budgetEndedRate: 1 / 3,
    dependencyInvocationRate: 0.5,
  });
});

test('a rate over nothing is null', () => {
  const nothing = { allPassRate: null, dependencyInvocationRate: null, repozero: { apiCoverage: null } };
  expect(summarize([], 0)).toMatchObject(nothing);
  expect(summarize([], 0).passAtK).toEqual({});
});

test('the upstream figures add up', () => {
  const differences = [{ reason: 'whitespace', cases: 2 }];
  const scores = [
    { passed: 30, total: 30, apiCoverage: 1, failureClass: 'all-pass', differences },
    { passed: 0, total: 10, apiCoverage: 0.5, failureClass: 'wrong-output', differences },
  ];
  const attempts = scores.map((repozero, index) => attemptOf(`lib/t${index}`, 0, { repozero }));
  expect(summarize(attempts, 0).repozero).toEqual({
    scored: 2,
    allPassRate: 0.5,
    casePassRate: 0.5,
    pooledCasePassRate: 0.75,
    apiCoverage: 0.75,
    failureClasses: { 'all-pass': 1, 'wrong-output': 1 },
    differences: { whitespace: 4 },
  });
});

test('a near pass is at least 95% of the hidden cases', () => {
  const attempts = [20, 19, 18, 0].map((passed) => attemptOf(`lib/t${passed}`, 0, { passed, total: 20 }));
  expect(summarize([...attempts, errorOf('lib/e')], 0).nearPassRate).toBe(0.5);
});
