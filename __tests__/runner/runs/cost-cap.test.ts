import { setTimeout as sleep } from 'node:timers/promises';
import { CostCap } from '../../../runner/runs/sweep/cost-cap.ts';

async function spendAll(costCap, costs, budget?) {
  let [running, most] = [0, 0];
  const work = async (cost) => {
    most = Math.max(most, ++running);
    await sleep(1);
    running -= 1;
    return cost;
  };
  const paid = await Promise.all(
    costs.map((cost, index) =>
      costCap.spend(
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
  const costCap = new CostCap(10);
  expect(await spendAll(costCap, Array(20).fill(3))).toEqual({ done: 3, most: 2 });
  expect([costCap.spent, costCap.hasRefused]).toEqual([9, true]);
});

test('an attempt’s own budget is set aside, and what it leaves is used', async () => {
  const costCap = new CostCap(10);
  expect(await spendAll(costCap, Array(20).fill(1), 5)).toEqual({ done: 6, most: 2 });
});

test('earlier spending counts, and an attempt that is done again counts once', async () => {
  const costCap = new CostCap(11);
  costCap.record('a0', 2);
  costCap.record('old', 4);
  expect((await spendAll(costCap, [3, 3])).done).toBe(2);
  expect([costCap.spent, costCap.hasRefused]).toEqual([10, false]);
});
