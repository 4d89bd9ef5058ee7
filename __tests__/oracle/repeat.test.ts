import { forksSay } from '../../oracle/vet.ts';

test.each([
  [['a', 'a'], 'steady'],
  [['a', 'b'], 'unsteady'],
  [['b', 'c', null], 'unsteady'],
  [['b', 'b'], 'undecided'],
  [['a', null], 'undecided'],
  [[null], 'undecided'],
])('forks that give %j where "a" was recorded are %s', (digests, finding) => {
  expect(forksSay(digests, 'a')).toBe(finding);
});
