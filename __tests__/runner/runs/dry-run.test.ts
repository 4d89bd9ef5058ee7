import { dryRun } from '../../../runner/runs/dry-run.ts';
import { packagePath } from '../../../specs/package.ts';
import { attemptOf, writeRun } from '../../support/runs.ts';

test('an earlier run’s costs are not passed off as another currency', async () => {
  const usage = { inputTokens: 1, outputTokens: 1, cost: 3, steps: 1 };
  const estimate = (currency: string) =>
    dryRun({
      suites: [packagePath('examples/suite')],
      agent: 'bash',
      model: 'openai/m',
      estimateFrom: writeRun([attemptOf('lib/a', 1, { usage })], { config: { currency } }),
    });
  expect((await estimate('USD')).cost).toMatchObject({ currency: 'USD', estimate: 3 });
  await expect(estimate('JPY')).rejects.toThrow('has its costs in JPY, and this run in USD');
});
