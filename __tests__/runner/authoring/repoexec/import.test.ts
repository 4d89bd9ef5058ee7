import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { importRepoExec } from '../../../../runner/authoring/repoexec/import.ts';
import { loadTasks } from '../../../../runner/targets/tasks.ts';
import { readFolder } from '../../../../specs/files/folder.ts';
import { hiddenCount } from '../../../../specs/suite/cases.ts';
import { scratch, writeTree } from '../../../support/scratch.ts';
import { CHECKOUT, importedSuite, ROWS } from './fixture.ts';

function importRows(content: object | string, options = {}) {
  const folder = scratch({ 'rows.jsonl': content });
  return importRepoExec({ file: join(folder, 'rows.jsonl'), projects: CHECKOUT, out: join(folder, 'out'), ...options });
}

test('Parquet and JSON Lines give the same suite, with or without BOM, CRLF and blank lines', async () => {
  const parquet = readFolder(await importedSuite());
  expect(readFolder((await importRows(ROWS)).suite)).toEqual(parquet);
  const messy = `\uFEFF${ROWS.map((row) => JSON.stringify(row)).join('\r\n\r\n')}\r\n`;
  expect(readFolder((await importRows(messy)).suite)).toEqual(parquet);
});

test('every test scores, the script is whole, and the driver holds none of it', async () => {
  const [task] = loadTasks([await importedSuite()]);
  expect(task).toMatchObject({ id: 'repoexec/sheetkit/column_range', suite: { python: '3.10' } });
  expect(task.cases.map(({ args }) => args[0])).toEqual(['test_0', 'test_1', 'test_2']);
  expect(hiddenCount(task)).toBe(3);
  const { opening, outputs } = task.function.check;
  const parts = [opening.text, ...task.cases.map(({ stdin }) => stdin)];
  expect(parts.join('').replace(/\s/g, '')).toBe(ROWS[0].check.replace(/\s/g, ''));
  expect(opening.text).not.toContain('test_0');
  expect([...outputs.keys()]).toEqual([expect.stringMatching(/column_range\/test_1$/)]);
});

test('all faults are named at once, by line', async () => {
  const rows = [
    { ...ROWS[0], project: '../elsewhere' },
    { ...ROWS[0], module: 'sheetkit.nowhere' },
    { ...ROWS[1], check: 'assert True' },
    { ...ROWS[2], id: 1, project: 'test-apps/absent' },
  ];
  const { message } = await importRows(rows, { python: 'two' }).catch((error) => error);
  expect(message.split('\n')).toEqual([
    expect.stringMatching(/^--python: expected debian or a version/),
    expect.stringMatching(/rows.jsonl:1: project: expected a relative path/),
    expect.stringMatching(/rows.jsonl:4: the id 1 is also/),
    expect.stringMatching(/rows.jsonl:2: .* has no module sheetkit.nowhere/),
    expect.stringMatching(/rows.jsonl:3: check: expected a definition of random_token/),
    expect.stringMatching(/absent: expected this project/),
  ]);
});

test('a cut Parquet file and a Git LFS pointer are named as such', async () => {
  const cut = readFileSync(join(CHECKOUT, 'rows.parquet')).subarray(0, 5000);
  await expect(importRows(cut)).rejects.toThrow('expected a whole Parquet file');
  await expect(importRows('version https://git-lfs.example/spec/v1\n')).rejects.toThrow('Git LFS pointer');
});

test('package.txt, links and missing pickles', async () => {
  const projects = join(scratch(), 'test-apps');
  cpSync(join(CHECKOUT, 'test-apps'), projects, { recursive: true });
  writeTree(projects, { 'sheetkit/package.txt': '# pins\r\nNumPy==1.26.4\r\n-e .\r\nsix >= 1 # old\r\n' });
  symlinkSync(join(scratch({ private: 'text' }), 'private'), join(projects, 'sheetkit/link'));
  await expect(importRows(ROWS, { projects })).rejects.toThrow(/rows.jsonl:1: .*--outputs/);

  const { suite, warnings } = await importRows(ROWS, { projects, outputs: scratch() });
  expect(warnings).toEqual([expect.stringContaining('"-e ."'), expect.stringMatching(/column_range will be broken/)]);
  expect(loadTasks([suite])[0].library.pip).toEqual(['NumPy==1.26.4', 'six >= 1', 'pytest', 'timeout-decorator']);
  expect(readFolder(suite).has('sheetkit/src/link')).toBe(false);
});

test('the other splits are taken as they are, and a folder with edits is never replaced', async () => {
  const small = ROWS.map((row) => ({ ...row, prompt: `# small\n${row.target_function_prompt}` }));
  const folder = scratch({ 'full_context-0.jsonl': ROWS, 'small_context-0.jsonl': small });
  const options = { file: join(folder, 'full_context-0.jsonl'), projects: CHECKOUT, out: join(folder, 'out') };
  await importRepoExec(options);
  expect((await importRepoExec(options)).contexts).toEqual(['full', 'small']);
  expect(loadTasks([options.out])[0].function.contexts.small).toBe('# small\n');
  writeTree(options.out, { 'sheetkit/library.json': { apt: ['gcc'] } });
  await expect(importRepoExec(options)).rejects.toThrow('expected a new or empty folder');
});
