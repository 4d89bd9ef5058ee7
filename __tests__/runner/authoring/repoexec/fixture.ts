import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { importRepoExec } from '../../../../runner/authoring/repoexec/import.ts';
import { packagePath } from '../../../../specs/package.ts';
import { scratch } from '../../../support/scratch.ts';

export const CHECKOUT = packagePath('__tests__/fixtures/repoexec');

/** `column_range`, whose second test loads a pickle; `random_token`; and `ticket`, whose gold solution fails. */
export const ROWS = readFileSync(join(CHECKOUT, 'rows.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

export async function importedSuite(file = join(CHECKOUT, 'rows.parquet')) {
  return (await importRepoExec({ file, projects: CHECKOUT, out: join(scratch(), 'suite') })).suite;
}
