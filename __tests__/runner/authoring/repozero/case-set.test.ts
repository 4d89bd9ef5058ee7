import { importRepoZero } from '../../../../runner/authoring/repozero/import.ts';
import { scratch } from '../../../support/scratch.ts';

const lines = (count: number) => Array.from({ length: count }, (_, a) => ({ filename: 'base58/test1.py', a }));
const DRIVER = { 'Py2JS/dataset/base58/test1.py': 'print(1)\n' };
const MERGED = { 'evaluate/testcases/py2js/testcase_base58_merged.jsonl': lines(9) };
const OLDER = { 'evaluate/testcases/testcases_60/testcase_base58.jsonl': lines(6) };

async function linesImported(files: object, caseSet?: string) {
  const { suites } = await importRepoZero({ dir: scratch({ ...DRIVER, ...files }), out: scratch(), caseSet });
  return suites[0].tasks[0].lines;
}

test('a full checkout gives the case set that is named', async () => {
  expect(await linesImported({ ...MERGED, ...OLDER })).toBe(9);
  expect(await linesImported({ ...MERGED, ...OLDER }, 'testcases_60')).toBe(6);
});

test('a named case set that is missing is never replaced by the other', async () => {
  await expect(linesImported(MERGED, 'testcases_60')).rejects.toThrow('testcases_60/testcase_base58.jsonl: expected');
  await expect(linesImported(OLDER, 'merged')).rejects.toThrow('testcase_base58_merged.jsonl: expected');
});
