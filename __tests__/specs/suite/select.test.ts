import { join } from 'node:path';
import { selectTasks } from '../../../specs/suite/select.ts';
import { scratch } from '../../support/scratch.ts';

const TASKS = ['a', 'b', 'c', 'd'].flatMap((library) =>
  ['easy', 'easy', 'easy', 'medium', 'medium', 'hard'].map((tier, index) => ({
    id: `s/${library}/t${index}`,
    tier,
    suite: { name: 's' },
    library: { name: library, category: library === 'a' ? 'Math & Science' : 'Other' },
  })),
);

const ids = (selection, tasks = TASKS) => selectTasks(tasks, selection).map(({ id }) => id);
const tally = (values) => [...new Set(values)].map((value) => values.filter((other) => other === value).length);

test.each([
  [['s/a/t1'], 1],
  [['s/a'], 6],
  [['s/a/*', 's/b/t[01]'], 8],
  [['*/t5'], 4],
  [['**/t5'], 4],
  [['s/*'], 24],
])('--only %j takes %i tasks', (only, count) => {
  expect(ids({ only })).toHaveLength(count);
});

test('filters narrow each other', () => {
  expect(ids({ tier: ['hard', 'medium'], category: ['math & science'] })).toEqual(['s/a/t3', 's/a/t4', 's/a/t5']);
});

test('a filter that matches nothing is an error', () => {
  expect(() => ids({ tier: ['esy'] })).toThrow('--tier "esy" matches no task (did you mean "easy"?)');
  expect(() => ids({ only: ['s/a/t0'], tier: ['hard'] })).toThrow('no task matches all');
});

test('a file of ids may have a BOM, CRLF, blank lines and comments, and its unknown ids are named', () => {
  const folder = scratch({ good: '\uFEFFs/b/t1\r\n\r\n# why\r\n s/a/t2 \r\n', bad: 's/a/t0\ns/a/t9\n' });
  expect(ids({ tasks: join(folder, 'good') })).toEqual(['s/a/t2', 's/b/t1']);
  expect(() => ids({ tasks: join(folder, 'bad') })).toThrow(/bad:2: no task "s\/a\/t9"/);
});

test('a sample keeps the shares of tiers and libraries', () => {
  for (const seed of [1, 2, 3, 'x']) {
    const sample = selectTasks(TASKS, { sample: 12, seed });
    expect(tally(sample.map(({ tier }) => tier).sort())).toEqual([6, 2, 4]);
    expect(tally(sample.map(({ library }) => library.name))).toEqual([3, 3, 3, 3]);
  }
  expect(ids({ sample: 100 })).toHaveLength(24);
});

test('a sample depends on its seed alone', () => {
  expect(ids({ sample: 4, seed: 7 })).toMatchInlineSnapshot(`
   [
     "s/a/t5",
     "s/b/t3",
     "s/c/t1",
     "s/d/t0",
   ]
  `);
  expect(ids({ sample: 4, seed: '7' }, TASKS.toReversed()).reverse()).toEqual(ids({ sample: 4, seed: 7 }));
  expect(ids({ sample: 4, seed: 8 })).not.toEqual(ids({ sample: 4, seed: 7 }));
});
