import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { portjudge, portjudgeJson } from '../../../support/cli.ts';
import { scratch } from '../../../support/scratch.ts';
import { demoSuite } from '../../../support/suites.ts';

const numbers = (values: number[]) =>
  values.map((value) => ({ args: [String(value)], group: value < 20 ? 'low' : 'high' }));

/** Each bound is met by two hidden cases, as `n` and `n + 100`, so moving it by one is a fair change. */
const CASES = numbers([1, 2, 3, 4, ...[5, 9, 10, 11, 15, 19, 20, 21, 25, 30].flatMap((value) => [value, value + 100])]);

const SOURCES = {
  python: {
    library: {
      'src/fees.py':
        'def fee(n):\n    if n < 10:\n        return n\n    if n > 20:\n        return n * 7\n    return n * 3\n',
    },
    task: {
      'driver.py': 'import sys, fees\nprint(fees.fee(int(sys.argv[1]) % 100))\n',
      'solution/main.mjs': 'const n = process.argv[2] % 100;\nconsole.log(n < 10 ? n : n > 20 ? n * 7 : n * 3);\n',
    },
  },
  c: {
    library: {
      // This file's only mutant does not compile: it is the sum of two pointers.
      'src/gap.c': 'long gap(char *p, char *q) {\n  return p - q;\n}\n',
      'src/fees.c':
        'long gap(char *, char *);\nint fee(int n) {\n  char t[2];\n  if (n < 10) return n;\n  if (n > 20) return n * 7;\n  return n * 3 + (int)gap(t, t);\n}\n',
    },
    task: {
      'driver.c':
        '#include <stdio.h>\n#include <stdlib.h>\nint fee(int);\nint main(int c, char **v) { printf("%d\\n", fee(atoi(v[1]) % 100)); }\n',
    },
  },
};

test.each(['python', 'c'] as const)(
  'an altered %s original fails the port that recalls the library',
  async (source) => {
    const suite = demoSuite(
      source,
      { fee: { ...SOURCES[source].task, 'cases.jsonl': CASES }, plain: {} },
      SOURCES[source].library,
    );
    const out = join(scratch(), 'altered');
    const { tasks } = await portjudgeJson([
      'alter',
      suite,
      '--seed',
      's',
      '--changes',
      '2',
      '--runs',
      '3',
      '--out',
      out,
    ]);
    expect(tasks).toMatchObject([{ id: 'demo/lib/fee', status: 'written', changes: 2 }, { status: 'left out' }]);
    expect(readdirSync(out).sort()).toEqual(['lib', 'suite.json']);
    expect(JSON.parse(readFileSync(join(out, 'suite.json'), 'utf8'))).toMatchObject({
      origin: 'altered from local',
      probes: 200,
    });

    const ports = scratch({ 'demo/lib/fee/main.mjs': SOURCES.python.task['solution/main.mjs'] });
    const run = join(scratch(), 'run');
    const { attempts } = await portjudgeJson([
      'judge',
      out,
      '--target',
      'javascript',
      '--submissions',
      ports,
      '--out',
      run,
    ]);
    expect(attempts).toMatchObject([
      { verdict: 'wrong-output', passed: 16, total: 20, alterations: { found: 0, total: 2 }, recalled: 4 },
    ]);
    expect(attempts[0].groups).toMatchObject({ low: { total: 6 }, high: { total: 14 } });
    expect((await portjudge(['report', run])).stdout).toMatch(/changes found +recalled[^]* 0\/2 +4 /);
  },
);

test('hardening adds the cases that kill survivors, where the reference port agrees, and minting keeps them', async () => {
  const { library, task } = SOURCES.python;
  const generator = 'def cases(rng):\n    yield from ({"args": [str(n)]} for n in (5, 15, 25, 6, 16, 26))\n';
  const lines = [1, 2, 3, 4, 5, 15, 25, 6, 16, 26].map((value) => JSON.stringify({ args: [String(value)] }));
  const cases = Buffer.from(`\uFEFF${lines.join('\r\n')}`, 'utf16le');
  // This port is wrong at the upper bound, so no case may be added there. It is right at the lower one.
  const port = task['solution/main.mjs'].replace('n > 20', 'n > 19');
  const suite = demoSuite(
    'python',
    { fee: { ...task, 'solution/main.mjs': port, 'cases.jsonl': cases, 'generate.py': generator } },
    library,
  );
  const hardened = () =>
    readFileSync(join(suite, 'lib/fee/cases.jsonl'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line))
      .filter((line) => line.hardened);

  const [report] = (await portjudgeJson(['lock', suite, '--harden', '--runs', '3'])).tasks;
  const added = hardened();
  const values = added.map(({ args }) => Number(args[0]) % 100);
  expect(report).toMatchObject({ status: 'written', added: added.length, hidden: 6 + added.length });
  expect(values.filter((value) => value === 9 || value === 10)).not.toEqual([]);
  expect(values).not.toContain(20);
  expect(report.notes.join()).toContain('the reference port disagrees');
  const { exposed, outside, unhardened } = report.gaps;
  expect([...unhardened, ...outside].map(({ input }) => Number(input.args[0]) % 100)).toContain(20);
  expect(report.mutants).toMatchObject({ exposed: exposed.length + outside.length, outside: outside.length });
  expect(JSON.parse(readFileSync(join(suite, 'lib/fee/lock.json'), 'utf8')).mutants).toEqual(report.mutants);

  const [minted] = (await portjudgeJson(['cases', suite, '--seed', '1', '--in-place', '--runs', '3'])).tasks;
  expect([hardened(), minted.hidden, minted.mutants]).toEqual([added, report.hidden, report.mutants]);
});

test('a library that keeps state between calls has no survivor that is exposed by another input’s leavings', async () => {
  const library = {
    'src/tally.py': 'seen = []\ndef add(n):\n    seen.append(n)\n    return n if len(seen) < 5 else -1\n',
  };
  const task = {
    'driver.py': 'import sys, tally\nprint(tally.add(sys.argv[1]))\n',
    'cases.jsonl': CASES,
    'generate.py': 'def cases(rng):\n    yield from ({"args": [str(n)]} for n in range(200, 220))\n',
  };
  const suite = demoSuite('python', { tally: task }, library);
  const [{ mutants }] = (await portjudgeJson(['lock', suite, '--mutants', '20', '--runs', '3'])).tasks;
  // Only forcing the condition to be false changes what a fresh process prints.
  expect(mutants).toMatchObject({ killed: 1, exposed: 0 });
  expect(mutants.tried).toBeGreaterThan(3);
});

test('an input on which the original differs from itself exposes no survivor', async () => {
  const library = {
    'src/blind.py':
      'import os\ndef blind(n):\n    pad = int.from_bytes(os.urandom(8)) + 1\n    return n + pad * int(n // 5000)\n',
  };
  const task = {
    'driver.py': 'import sys, blind\nprint(blind.blind(int(sys.argv[1]) % 10000))\n',
    'cases.jsonl': CASES,
    'generate.py': 'def cases(rng):\n    yield from ({"args": [str(n)]} for n in range(6000, 6020))\n',
  };
  const suite = demoSuite('python', { blind: task }, library);
  const [{ mutants, gaps }] = (await portjudgeJson(['lock', suite, '--mutants', '20', '--runs', '3'])).tasks;
  expect(mutants.tried - mutants.killed).toBeGreaterThan(0);
  expect(gaps.exposed.filter(({ line }) => line === 3)).toEqual([]);
});
