import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import {
  cases,
  exportHarbor,
  exportRun,
  forge,
  importRepoExec,
  importRepoZero,
  judge,
  rejudge,
  report,
  run,
} from '../../../runner/index.ts';
import { requireRoomForReport } from '../../../runner/cli/terminal/sweep.ts';
import { draftPath, filesOf, readFolder, removeStaleDrafts } from '../../../specs/files/folder.ts';
import { replaceOurFolder } from '../../../specs/files/output.ts';
import { packagePath } from '../../../specs/package.ts';
import { scratch, writeTree } from '../../support/scratch.ts';
import { demoSuite } from '../../support/suites.ts';

const RUN = packagePath('__tests__/fixtures/run-format-1');
const suite = demoSuite('python', { right: { 'generate.py': '' } });
const checkout = scratch({
  'Py2JS/dataset/base58/test1.py': 'print(1)\n',
  'evaluate/testcases/py2js/testcase_base58_merged.jsonl': [{ filename: 'base58/test1.py', a: 1 }],
});

function linkTo(target: string): string {
  const link = join(scratch(), 'link');
  symlinkSync(target, link);
  return link;
}

const refusal = (words: string) => ({ name: 'InputError', message: expect.stringContaining(words) });

const COMMANDS = {
  run: (out) => run({ suites: [suite], agent: 'nop', out }),
  judge: (out) => judge({ suites: [suite], submissions: scratch(), out }),
  rejudge: (out) => rejudge({ run: RUN, suites: [suite], out }),
  sweep: async (out) => requireRoomForReport(out),
  cases: (out) => cases({ suites: [suite], seed: 's', out }),
  forge: (out) => forge({ source: [scratch({ 'a.py': '' })], out }),
  'import repozero': (out) => importRepoZero({ dir: checkout, out }),
  'import repoexec': (out) => importRepoExec({ file: 'rows', projects: '.', out }),
  'export harbor': (out) => exportHarbor({ suites: [suite], out }),
  'export run': (out) => exportRun({ run: RUN, out }),
};

describe.each(Object.entries(COMMANDS))('%s refuses an --out', (_, command) => {
  test('inside a suite, however it is named', async () => {
    const before = readFolder(suite);
    for (const out of [join(suite, 'out'), join(linkTo(join(suite, 'lib')), 'a/b')])
      await expect(command(out)).rejects.toMatchObject(refusal('lies in the suite'));
    expect(readFolder(suite)).toEqual(before);
  });

  test('that cannot be written', async () => {
    // Not even root can make a folder in /proc.
    await expect(command('/proc/out')).rejects.toMatchObject(refusal('/proc is read-only'));
    await expect(command(linkTo('nowhere'))).rejects.toMatchObject(refusal('a link that leads nowhere'));
    await expect(command(join(scratch({ file: '' }), 'file/out'))).rejects.toMatchObject(refusal('found a file'));
  });
});

test('a run is never replaced by a command that reads its ports', async () => {
  const out = join(scratch(), 'run');
  cpSync(RUN, out, { recursive: true });
  const options = { suites: [suite], fresh: true };
  await expect(rejudge({ ...options, run: linkTo(out), out })).rejects.toThrow('expected another folder');
  await expect(rejudge({ ...options, run: out, out: linkTo(out) })).rejects.toThrow('expected another folder');
  await expect(judge({ ...options, submissions: join(out, 'attempts'), out })).rejects.toThrow(
    'expected another folder',
  );
  expect(readFolder(out)).toEqual(readFolder(RUN));
});

test('reports replace earlier reports and empty files, and nothing else', async () => {
  const out = scratch({ 'empty.md': '', 'notes.md': '# My notes\n' });
  const [html, markdown, csv, scoresCsv, junit] = ['report.html', 'report.md', 'report.csv', 's.csv', 'j.xml'].map(
    (name) => join(out, name),
  );
  await report({ runs: [RUN], html, markdown, csv, scoresCsv, junit });
  await report({ runs: [RUN], html, markdown, csv, scoresCsv, junit });
  requireRoomForReport(out);
  await report({ runs: [RUN], markdown: join(out, 'empty.md') });
  await expect(report({ runs: [RUN], markdown: linkTo(join(out, 'notes.md')) })).rejects.toThrow('did not write it');
  await expect(report({ runs: [RUN], csv, scoresCsv: linkTo(csv) })).rejects.toThrow('expected different files');
  expect(readFileSync(join(out, 'notes.md'), 'utf8')).toBe('# My notes\n');
  expect(() => requireRoomForReport(writeTree(out, { 'report.md': 'Mine.' }))).toThrow(
    'report.md: would be overwritten',
  );
});

test.each([
  ['an added file', 'base58/test1/generate.py'],
  ['an added hidden file', '.notes'],
  ['an edited file', 'base58/test1/cases.jsonl'],
])('importing again never loses %s', async (_, path) => {
  const options = { dir: checkout, out: scratch() };
  await importRepoZero(options);
  const [{ folder }] = (await importRepoZero(options)).suites;
  writeTree(folder, { [path]: 'mine' });
  await expect(importRepoZero(options)).rejects.toThrow(`would be lost (${path})`);
  expect(readFileSync(join(folder, path), 'utf8')).toBe('mine');
});

test('a folder of the release has no receipt, and is known by the names of its files', async () => {
  const replace = (files) => replaceOurFolder(scratch(files), filesOf({ a: 'new' }), /^a$/);
  await replace({ a: 'old', '__pycache__/a.pyc': '' });
  await expect(replace({ a: 'old', b: 'mine' })).rejects.toThrow('would be lost (b)');
});

test('the drafts of ended processes are removed, and those of living ones stay', () => {
  const living = basename(draftPath('task'));
  const ended = living.replace(`-${process.pid}-`, `-${spawnSync('true').pid}-`);
  const folder = scratch({ [`lib/${living}/a`]: '', [`lib/${ended}/a`]: '', '.draft-of-a-user': '' });
  removeStaleDrafts(folder, 1);
  expect(readdirSync(join(folder, 'lib'))).toEqual([living]);
  expect(existsSync(join(folder, '.draft-of-a-user'))).toBe(true);
});
