import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { C2RUST_TASKS, PY2JS_TASKS, tierOf } from '../../../../runner/authoring/repozero/catalog.ts';
import { importRepoZero } from '../../../../runner/authoring/repozero/import.ts';
import { readSuites } from '../../../../runner/targets/tasks.ts';
import { readFolder } from '../../../../specs/files/folder.ts';
import { splitCases } from '../../../../specs/suite/cases.ts';
import { scratch, writeTree } from '../../../support/scratch.ts';

const CASES = 'evaluate/testcases/py2js/testcase_base58_merged.jsonl';
const C_CASES = 'evaluate/testcases/c2rust/cleaned_test_cases.jsonl';
const DRIVER = 'Py2JS/dataset/base58/test1.py';
const line = (fields: string, task = 'base58/test1') => `{${fields}, "filename": "${task}.py"}\n`;

async function imported(files, options = {}) {
  const out = join(scratch(), 'suites');
  const report = await importRepoZero({ dir: scratch({ [DRIVER]: 'import base58\n', ...files }), out, ...options });
  return { report, out, tasks: readSuites(report.suites.map(({ folder }) => folder)) };
}

test('the official subsets have the sizes that the paper gives', () => {
  const tiers = [...PY2JS_TASKS].map((id) => tierOf(id.split('/')[1]));
  expect(['easy', 'medium', 'hard'].map((tier) => tiers.filter((one) => one === tier).length)).toEqual([129, 144, 127]);
  expect(C2RUST_TASKS.size).toBe(200);
});

test('arguments are what Python would pass, line for line', async () => {
  const odd = line('"b": 3.0, "2": 0.000001, "1": 12345678901234567890, "c": [true, null, {"9": "it\'s", "8": 1E3}]');
  const { tasks, report } = await imported({ [CASES]: `\ufeff${odd}\r\n${line('"a": " à\\r"')}${odd}` });
  expect(tasks[0].cases.map(({ args, count }) => [args, count])).toEqual([
    [
      ['--b', '3.0', '--2', '1e-06', '--1', '12345678901234567890', '--c', `[True, None, {'9': "it's", '8': 1000.0}]`],
      2,
    ],
    [['--a', ' à\r'], 1],
  ]);
  expect(tasks[0]).toMatchObject({
    tier: 'easy',
    suite: { origin: 'repozero' },
    library: { category: 'Cryptography & Encoding', pip: ['base58==2.1.1'] },
  });
  expect(report.suites[0].tasks).toEqual([
    { id: 'repozero-py2js/base58/test1', oracle: 'package', lines: 3, hidden: 0, unlistedSamples: 0 },
  ]);
  expect(report.suites[0].absent).toHaveLength(399);
});

test('no case that the driver gives away stays hidden, and one that the file lacks counts in no score', async () => {
  const sample = (a: string, b: string) =>
    `# ===== Test Case 1 =====\n# Input:\n#   --a = ${a}\n#   --b = ${b}\n# Output:\n#   --a = 'out'\n# Return Code: 0\n#\n`;
  const block = [sample(`"it's\\n\\u200b"`, '1.0'), sample("'f'", '5'), sample("'f'", '5'), sample("'absent'", '0')];
  const plain = [...'abcde'].map((a) => line(`"a": "${a}", "b": 1`));
  const given = [line('"a": "it\'s\\n\\u200b", "b": 1.0'), line('"b": 5, "a": "f"'), line('"a": "f", "b": "5"')];
  const { tasks, report } = await imported({
    [DRIVER]: `print()\n${block.join('')}`,
    [CASES]: [...plain, ...given].join(''),
  });
  const { visible, hidden } = splitCases(tasks[0].cases);
  expect([visible, hidden].map((cases) => cases.map((entry) => entry.line))).toEqual([
    [6, 7, 8, 9],
    [1, 2, 3, 4, 5],
  ]);
  expect(visible[3]).toMatchObject({ args: ['--a', 'absent', '--b', '0'], count: 0 });
  expect(report.suites[0].tasks[0]).toMatchObject({ lines: 8, hidden: 5, unlistedSamples: 1 });
});

test('--all takes other tasks and libraries, and the older case files', async () => {
  const files = {
    [CASES]: line('"a": 1') + line('"a": 1', 'base58/test21'),
    'Py2JS/dataset/base58/test21.py': '',
    'Py2JS/dataset/tiny/test7.py': 'import tiny\n',
    'Py2JS/dataset/tiny/tiny/__init__.py': '',
    'evaluate/testcases/testcases_60/testcase_tiny.jsonl': line('"a": 1', 'tiny/test7'),
  };
  expect((await imported(files)).tasks).toHaveLength(1);
  const { tasks, report } = await imported(files, { all: true });
  expect(tasks.map(({ name, tier }) => `${name} ${tier}`)).toEqual(['test1 easy', 'test21 hard', 'test7 medium']);
  expect(report.suites[0].tasks[2].oracle).toBe('source');
  expect([...readFolder(join(tasks[2].library.folder, 'src')).keys()]).toEqual(['tiny/__init__.py']);
});

test('C2Rust values go by position, and executables are found in each of their places', async () => {
  const lib = 'C2Rust/CppLarge/color';
  const { tasks, report } = await imported({
    [CASES]: line('"a": 1'),
    [C_CASES]: `{"file_name": "color/tests/test1.cpp", "2": "x", "1": ""}\n${[
      'color/tests/test2',
      'color/tests/test3',
      'date/date/tests/test1',
    ]
      .map((name) => `{"file_name": "${name}.cpp"}\n`)
      .join('')}`,
    ...{ [`${lib}/tests/test1.cpp`]: '', [`${lib}/tests/test1`]: '#!/bin/sh\n' },
    ...{ [`${lib}/test2.cpp`]: '', [`${lib}/test2_executable`]: '#!/bin/sh\n' },
    ...{ [`${lib}/tests/test3.cpp`]: '', [`${lib}/tests/test3`]: 'a pointer to a large file' },
  });
  expect(tasks.slice(1).map(({ cases, executable }) => [cases[0].args, executable?.file])).toEqual([
    [['x', ''], 'test1'],
    [[], 'test2_executable'],
    [[], undefined],
  ]);
  expect(report.notes).toEqual([expect.stringContaining('test3 is not a Linux program')]);
});

describe('flawed data', () => {
  const bad = [
    line('"a": 7.'),
    '[]\n',
    '{"a": 1}\n',
    line('"a": 1', '../test1'),
    line('"a": "\\u0000"'),
    line('"a": "\\ud800"'),
  ];
  const files = {
    [DRIVER]: '',
    [CASES]: Buffer.concat([
      Buffer.from([...bad, line('"a": 1'), line('"a": 1', 'base58/test2')].join('')),
      Buffer.from([0xff]),
    ]),
    'Py2JS/dataset/yaml/test1.py': '',
  };

  test('is all reported at once, and nothing is written', async () => {
    const [dir, out] = [scratch(files), join(scratch(), 'suites')];
    const { faults } = await importRepoZero({ dir, out }).catch((error) => error);
    expect(faults.map((fault) => `${fault.file.slice(dir.length + 1)}:${fault.line}`)).toEqual([
      ...[1, 2, 3, 4, 5, 6, 9].map((number) => `${CASES}:${number}`),
      'evaluate/testcases/py2js/testcase_yaml_merged.jsonl:undefined',
      'Py2JS/dataset/base58/test2.py:undefined',
    ]);
    expect(existsSync(out)).toBe(false);
  });

  test('is counted with skipInvalid', async () => {
    const { report, tasks } = await imported(files, { skipInvalid: true });
    expect([report.skipped, report.missing.length, tasks.length]).toEqual([7, 2, 1]);
  });
});

test('an earlier import is replaced, but no work of the user’s', async () => {
  const options = { dir: scratch({ [DRIVER]: '', [CASES]: line('"a": 1') }), out: scratch() };
  await importRepoZero(options);
  await importRepoZero(options);
  expect(readdirSync(options.out)).toEqual(['repozero-py2js']);
  writeTree(options.out, { 'repozero-py2js/base58/test1/solution/main.mjs': '' });
  await expect(importRepoZero(options)).rejects.toThrow('would be lost (base58/test1/solution/main.mjs)');
  await expect(importRepoZero({ ...options, out: scratch({ 'repozero-py2js/a': '' }) })).rejects.toThrow('in the way');
  await expect(importRepoZero({ ...options, dir: scratch() })).rejects.toThrow('expected a RepoZero checkout');
});
