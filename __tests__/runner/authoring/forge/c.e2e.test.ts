import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { portjudgeJson } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { BITS, casesAt, outcomes, textAt } from './fixtures.ts';

test('a folder of C becomes tasks over numbers, text and buffers, without undefined behaviour', async () => {
  const out = join(scratch(), 'made');
  const { summary, libraries } = await portjudgeJson(['forge', '--source', BITS, '--out', out]);

  expect(summary).toMatchObject({ kept: 3, meanCoverage: 1 });
  expect(outcomes(libraries[0])).toEqual({
    signed_sum: 'kept',
    upper: 'kept',
    checksum: 'kept',
    raised: 'not public',
    list_length: 'takes a type without a written form: head is const struct node *',
  });
  expect(JSON.parse(textAt(out, 'suite.json'))).toMatchObject({ source: 'c', target: 'rust' });
  expect(existsSync(join(out, 'bits/src/main.c'))).toBe(false);

  const sums = casesAt(out, 'bits/signed_sum').map(({ args: [a, b] }) => Number(a) + Number(b));
  expect(sums.filter((sum) => !(sum >= -(2 ** 31) && sum < 2 ** 31))).toEqual([]);
  const spec = textAt(out, 'bits/checksum/spec.md');
  expect(spec).toContain('Adds up the bytes');
  expect(spec).toContain('`data`: bytes in hex');
  expect(spec).not.toContain('sum +=');

  const checked = await portjudgeJson(['lock', out, '--only', '*/upper', '--check']);
  expect(checked.tasks).toMatchObject([{ status: 'unchanged', hidden: 40 }]);
});
