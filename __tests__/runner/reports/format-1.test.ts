import { readFileSync } from 'node:fs';
import { compare } from '../../../runner/reports/compare/compare.ts';
import { exportRun } from '../../../runner/reports/publish/export.ts';
import { report } from '../../../runner/reports/report.ts';
import { readFolder } from '../../../specs/files/folder.ts';
import { packagePath } from '../../../specs/package.ts';
import { scratch } from '../../support/scratch.ts';

/** A real run of a script, written by version 0.1.0. Never write it anew: every later release must open it as it is. */
const RUN = packagePath('__tests__/fixtures/run-format-1');

test('a run of format 1 gives the results that it was saved with, and a whole page', async () => {
  const html = `${scratch()}/report.html`;
  const [run] = (await report({ runs: [RUN], html })).runs;
  expect(run).toMatchObject(JSON.parse(readFileSync(`${RUN}/results.json`, 'utf8')));
  expect(run).toMatchObject({ complete: true, warnings: [], summary: { allPassRate: 0.5, casePassRate: 0.75 } });
  const [diff, port, trajectory] = ['"text":"HOR","marked":"SE"', '.slice(0, 3).toUpperCase()', '1. user'];
  for (const part of [diff, port, trajectory]) expect(readFileSync(html, 'utf8')).toContain(part);
});

test('it can be compared and exported', async () => {
  expect(await compare({ base: [RUN], new: RUN })).toMatchObject({ paired: 2, delta: 0 });
  const out = scratch();
  await exportRun({ run: RUN, out });
  expect([...readFolder(out).keys()]).toEqual(
    [...readFolder(RUN).keys()].filter((path) => !path.endsWith('failures.json')),
  );
});
