import { Explorer, outputShapes } from '../../../oracle/mutate/explorer.ts';
import type { Input } from '../../../specs/suite/task.ts';

const START: Input = { args: ['a-b'], stdin: Buffer.alloc(0) };

/** Each step lies behind the one before, as nested branches do. */
function depthOf({ args: [text = ''] }: Input): number {
  const missing = [...'"[#%'].findIndex((character) => !text.includes(character));
  return missing === -1 ? 4 : missing;
}

function deepest(isSteered: boolean): number {
  const explorer = new Explorer([START], 'a');
  let depth = 0;
  for (let generation = 0; generation < 100 && depth < 4; generation += 1) {
    for (const input of explorer.next(50)) {
      if (isSteered) explorer.learn(input, [String(depthOf(input))]);
      depth = Math.max(depth, depthOf(input));
    }
  }
  return depth;
}

test('steering reaches a nested branch that blind mutation does not', () => {
  expect(deepest(true)).toBe(4);
  expect(deepest(false)).toBeLessThan(4);
});

test('outputs have one shape when only their data differs', () => {
  const shapeOf = (text: string) => outputShapes(Buffer.from(text))[0];
  expect(shapeOf('sum: 12, 7, 1, 3')).toBe(shapeOf('sum: 345, 6, 0, 9, 22'));
  expect(shapeOf('sum: 12')).not.toBe(shapeOf('error: 12'));
});
