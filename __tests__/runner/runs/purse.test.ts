import { setTimeout as sleep } from 'node:timers/promises';
import { Purse } from '../../../runner/runs/sweep/purse.ts';

async function spendAll(purse, costs, budget?) {
  let [running, most] = [0, 0];
  const work = async (cost) => {
    most = Math.max(most, ++running);
    await sleep(1);
    running -= 1;
    return cost;
  };
  const paid = await Promise.all(
    costs.map((cost, index) =>
      purse.spend(
        `a${index}`,
        budget,
        () => work(cost),
        (same) => same,
      ),
    ),
  );
  return { done: paid.filter((cost) => cost !== undefined).length, most };
}

test('one attempt finds the price, and then as many run as there is room for', async () => {
  const purse = new Purse(10);
  expect(await spendAll(purse, Array(20).fill(3))).toEqual({ done: 3, most: 2 });
  expect([purse.spent, purse.hasRefused]).toEqual([9, true]);
});

test('an attempt’s own budget is set aside, and what it leaves is used', async () => {
  const purse = new Purse(10);
  expect(await spendAll(purse, Array(20).fill(1), 5)).toEqual({ done: 6, most: 2 });
});

test('earlier spending counts, and an attempt that is done again counts once', async () => {
  const purse = new Purse(11);
  purse.record('a0', 2);
  purse.record('old', 4);
  expect((await spendAll(purse, [3, 3])).done).toBe(2);
  expect([purse.spent, purse.hasRefused]).toEqual([10, false]);
});
