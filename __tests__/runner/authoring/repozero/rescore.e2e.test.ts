import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { Machine } from '../../../../images/machine.ts';
import { C_ORACLE, pipInstall, PYTHON_ORACLE } from '../../../../images/recipes/oracles.ts';
import { aptInstall, type Recipe } from '../../../../images/recipes/recipe.ts';
import { portjudge, portjudgeJson } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { SHOUT } from '../../../support/suites.ts';

const PYINSTALLER: Recipe = {
  name: 'test-pyinstaller',
  from: PYTHON_ORACLE,
  script: [aptInstall(['binutils', 'libpython3.13']), pipInstall(['pyinstaller==6.22.3'])].join('\n'),
};

/** Leaving out the modules with large shared libraries makes the bundle quick to build and to start. */
const UNUSED = ['_hashlib', '_ssl', '_bz2', '_lzma', '_decimal'].map((name) => `--exclude-module ${name}`).join(' ');
const BUNDLE = `cat >t.py && /opt/venv/bin/pyinstaller --onefile ${UNUSED} --distpath . -n built t.py >&2`;

/** Names a loader under /opt/compiler/ that no image has. */
const COMPILE = `cat >t.c && loader=$(ldd /bin/sh | grep -o 'ld-linux[^ ]*' | head -n 1) &&
  gcc t.c -o built -Wl,--dynamic-linker=/opt/compiler/gcc-12/lib64/$loader`;

function built(recipe: Recipe, script: string, code: string): Promise<Buffer> {
  const options = { role: 'test', memoryMb: 1024, folders: { '/tmp': { sizeMb: 256, executable: true } } };
  return Machine.use({}, (machine) =>
    machine.use(recipe, options, (box) =>
      box.expect({ argv: ['sh', '-c', `${script} && cat built`] }, Buffer.from(code)),
    ),
  );
}

const WORDS = ['ant', 'bee', 'cat', 'dog', 'e l', 'ant'];
const [PY, CPP] = ['Py2JS/dataset/base58', 'C2Rust/CppLarge/color'];
const [JS_OUT, RS_OUT] = ['output/Py2JS/model', 'output/C2Rust/model/packages/color'];

test('an imported checkout rescores the run in it, by both rules', async () => {
  const [bundle, binary] = await Promise.all([
    built(PYINSTALLER, BUNDLE, 'import sys\nprint(sys.argv[2].upper())\nprint(sys.frozen)\n'),
    built(C_ORACLE, COMPILE, SHOUT.c),
  ]);
  const dir = scratch({
    // A driver that is shipped with an executable is only read, never run.
    [`${PY}/test1.py`]: 'import absent\n',
    [`${PY}/test1_executable`]: bundle,
    [`${PY}/test2.py`]: 'import sys, base58\nprint(base58.twice(sys.argv[2]))\n',
    [`${PY}/base58.py`]: 'def twice(text): return text * 2\n',
    [`${PY}/test3.py`]: '',
    [`${PY}/test3_executable`]: '#!/bin/sh\n',
    'evaluate/testcases/py2js/testcase_base58_merged.jsonl': [
      ...WORDS.map((a) => ({ filename: 'base58/test1.py', a })),
      ...[2, 2, 3].map((number) => ({ filename: `base58/test${number}.py`, a: 'x' })),
    ],
    [`${JS_OUT}/packages/base58/test1_pkg/test1.mjs`]: `console.log(process.argv[3].toUpperCase() + ' \\nTrue');`,
    [`${JS_OUT}/packages/base58/test2_pkg/twice.mjs`]: 'export default (text) => text + text;',
    [`${JS_OUT}/testfiles/base58/test2.mjs`]: `import twice from '../../packages/base58/test2_pkg/twice.mjs';\nconsole.log(twice(process.argv[3]));`,

    [`${CPP}/tests/test1.cpp`]: '#include <absent>\n',
    [`${CPP}/tests/test1`]: binary,
    [`${CPP}/tests/test2.cpp`]:
      '#include "../one.cpp"\n#include <color/two.hpp>\n#include <cstdio>\nint main() { printf("%d.0\\n", one() + two()); }\n',
    [`${CPP}/one.cpp`]: 'int one() { return 1; }\n',
    [`${CPP}/cpp/color/two.hpp`]: 'int two();\n',
    [`${CPP}/cpp/two.cpp`]: 'int two() { return 2; }\n',
    [`${CPP}/demo.cpp`]: 'int main() {}\n',
    'evaluate/testcases/c2rust/cleaned_test_cases.jsonl': [
      ...WORDS.map((word) => ({ file_name: 'color/tests/test1.cpp', word })),
      { file_name: 'color/tests/test2.cpp' },
    ],
    [`${RS_OUT}/test1_pkg/test1.rs`]: SHOUT.rust,
    [`${RS_OUT}/test1_pkg/test1`]: binary,
    [`${RS_OUT}/test1_pkg/Cargo.toml`]: '[package]\nname = "test1"\n[[bin]]\nname = "test1"\npath = "test1.rs"\n',
    [`${RS_OUT}/test2_pkg/test2.rs`]: 'fn main() { println!("3"); }\n',
  });
  const out = scratch();
  const { exitCode, stdout } = await portjudge(['import', 'repozero', dir, '--out', out]);
  expect([exitCode, stdout]).toEqual([0, expect.stringMatching(/repozero-py2js +3 +2 +9 +2 +0 +1\n/)]);
  appendFileSync(join(out, 'repozero-py2js/base58/test3/test3_executable'), 'echo changed\n');

  const suites = ['repozero-py2js', 'repozero-c2rust'].map((name) => join(out, name));
  const results = await portjudgeJson(['judge', ...suites, '--submissions', dir, '--out', join(out, 'run')], {
    exitCode: 4,
  });
  const attempts = Object.fromEntries(results.attempts.map((attempt) => [attempt.task.replace(/.*?\//, ''), attempt]));
  const allPass = (total: number, reasons: Record<string, number>) => {
    const differences = Object.entries(reasons).map(([reason, cases]) => ({ reason, cases }));
    return { passed: total, total, failureClass: 'all-pass', differences };
  };
  expect(attempts).toMatchObject({
    'base58/test1': {
      verdict: 'wrong-output',
      passed: 0,
      total: 1,
      repozero: { ...allPass(6, { whitespace: 6, 'unquoted-argument': 1 }), apiCoverage: 1 },
    },
    'base58/test2': { verdict: 'unscored', repozero: allPass(2, { 'oracle-from-source': 2 }) },
    'base58/test3': { verdict: 'error', error: expect.stringContaining('SHA-256') },
    'color/test1': { verdict: 'pass', repozero: allPass(6, { 'unquoted-argument': 1 }) },
    'color/test2': { verdict: 'unscored', repozero: allPass(1, { 'number-format': 1, 'oracle-from-source': 1 }) },
  });
  expect(results.config.suites.map(({ origin }) => origin)).toEqual(['repozero', 'repozero']);
});
