import { placeOf } from '../../../oracle/coverage/coverage.ts';
import { readGcov } from '../../../oracle/sources/c/gcov-report.ts';

const branch = (source_block_id: number, count: number, isThrow = false) => ({
  source_block_id,
  count,
  throw: isThrow,
});
const line = (line_number: number, count: number, branches: object[] = []) => ({ line_number, count, branches });
const report = (files: object[]) => JSON.stringify({ current_working_directory: '/lib/build', files });

const OUTPUT = [
  report([
    { file: '../a.h', lines: [line(1, 1, [branch(2, 1), branch(2, 0, true), branch(3, 1), branch(3, 0)]), line(2, 0)] },
    { file: '/usr/include/vector', lines: [line(9, 1)] },
  ]),
  report([{ file: '/lib/a.h', lines: [line(1, 0), line(3, 4)] }]),
].join('\n');

test.each([
  ['all', ['a.h:1', 'a.h:2', 'a.h:3'], ['a.h:1>0', 'a.h:1>1']],
  ['executed', ['a.h:1', 'a.h:3'], ['a.h:1>0']],
] as const)(
  '%s: joins objects, and leaves out other files and the branches of exceptions',
  (which, lines, branches) => {
    const found = readGcov(OUTPUT, (path) => (path === '/lib/a.h' ? 'a.h' : undefined), which);
    expect(found).toEqual(new Map([['a.h', { lines: new Set(lines), branches: new Set(branches) }]]));
  },
);

test('a line and a branch both name their place', () => {
  expect(['a:b.py:12', 'a:b.py:12>exit'].map(placeOf)).toEqual(Array(2).fill({ file: 'a:b.py', line: 12 }));
});
