import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { portjudgeJson } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';

test('a PyPI requirement becomes a pinned and locked suite', async () => {
  const out = join(scratch(), 'words');
  await portjudgeJson(['forge', '--pip', 'inflection==0.6.1', '--max-tasks', '1', '--runs', '3', '--out', out]);
  const { tasks } = await portjudgeJson(['list', out]);
  expect(tasks).toMatchObject([{ id: expect.stringMatching(/^words\/inflection\//), locked: true }]);
  expect(tasks[0].hidden).toBeGreaterThanOrEqual(10);
  expect(JSON.parse(readFileSync(join(out, 'inflection/library.json'), 'utf8')).pip).toEqual(['inflection==0.6.1']);
});
