import type { Oracle } from '../../../oracle/oracle.ts';
import { Comparison } from '../../../runner/refine/comparison.ts';
import type { LoadedPort } from '../../../runner/judge/load.ts';
import type { Example } from '../../../specs/brief.ts';

const NOTHING = Buffer.alloc(0);

/** Thirty cases, of which the first fail with these verdicts. */
function examine(verdicts: string[]) {
  const cases = Array.from({ length: 30 }, (_, index) => ({ args: [`${index}`], stdin: NOTHING, stdout: NOTHING }));
  const resultOf = (entry: Example) => {
    const verdict = verdicts[Number(entry.args[0])];
    return { case: entry, failure: verdict === undefined ? undefined : { verdict } };
  };
  const loaded = { run: (batch: Example[]) => Promise.resolve(batch.map(resultOf)) };
  const oracle = { run: () => Promise.reject(new Error('the oracle was run')) };
  return { cases, comparison: new Comparison(loaded as unknown as LoadedPort, oracle as unknown as Oracle) };
}

test('after three cases that pass a limit, neither the port nor the oracle is run again', async () => {
  const { comparison, cases } = examine(['timeout', 'memory-limit', 'output-limit']);
  expect(await comparison.run(cases)).toHaveLength(8);
  expect([await comparison.run(cases), await comparison.compare(cases)]).toEqual([[], []]);
});

test('two time-outs and quick failures stop nothing, and the count carries over to the next call', async () => {
  const { comparison, cases } = examine(['timeout', 'timeout', 'wrong-output', 'runtime-error']);
  expect(await comparison.run(cases)).toHaveLength(30);
  expect(await comparison.run(cases)).toHaveLength(8);
});
