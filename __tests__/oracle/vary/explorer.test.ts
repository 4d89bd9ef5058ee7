import { Explorer, outputShapes } from '../../../oracle/vary/explorer.ts';
import type { Input } from '../../../specs/suite/task.ts';

const START: Input = { args: ['a-b'], stdin: Buffer.alloc(0) };

/** Each step lies behind the one before, as nested branches do. */
function depthOf({ args: [text = ''] }: Input): number {
  const missing = [...'"[#'].findIndex((character) => !text.includes(character));
  return missing === -1 ? 3 : missing;
}

test('steering reaches a nested branch before blind mutation does', () => {
  const [steered, blind] = [new Explorer([START], 'a'), new Explorer([START], 'a')];
  const deepest = { steered: 0, blind: 0 };
  for (let generation = 0; generation < 60 && deepest.steered < 3; generation += 1) {
    const inputs = steered.next(50);
    for (const input of inputs) steered.learn(input, [String(depthOf(input))]);
    deepest.steered = Math.max(deepest.steered, ...inputs.map(depthOf));
    deepest.blind = Math.max(deepest.blind, ...blind.next(50).map(depthOf));
  }
  expect(deepest.steered).toBe(3);
  expect(deepest.blind).toBeLessThan(3);
});

test('outputs have one shape when only their data differs', () => {
  const shapeOf = (text: string) => outputShapes(Buffer.from(text))[0];
  expect(shapeOf('sum: 12, 7, 1, 3')).toBe(shapeOf('sum: 345, 6, 0, 9, 22'));
  expect(shapeOf('sum: 12')).not.toBe(shapeOf('error: 12'));
});
