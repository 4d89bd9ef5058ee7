import { readdirSync, readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { readSuites } from '../../../runner/targets/tasks.ts';
import { packagePath } from '../../../specs/package.ts';
import { hiddenCount, splitCases } from '../../../specs/suite/cases.ts';
import { scratch, writeTree } from '../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../support/suites.ts';

function faultsOf(suite) {
  try {
    readSuites([suite]);
  } catch (error) {
    return error.message.replaceAll(`${suite}/`, '').split('\n');
  }
  return [];
}

const taskOf = (files, libraryFiles?) => readSuites([demoSuite('python', { task: files }, libraryFiles)])[0];

test('every published schema is a valid JSON Schema', () => {
  const names = readdirSync(packagePath('specs/schemas'));
  expect(names).toContain('suite.schema.json');
  for (const name of names) {
    const schema = JSON.parse(readFileSync(packagePath('specs/schemas', name), 'utf8'));
    expect([name, new Ajv().validateSchema(schema)]).toEqual([name, true]);
  }
});

test('a task needs only a driver and cases', () => {
  expect(taskOf({})).toMatchObject({
    id: 'demo/lib/task',
    limits: { cpuSeconds: 5, memoryMb: 512, outputMb: 8 },
    hasSolution: false,
    suite: { origin: 'local' },
  });
});

test('all faults are listed at once, with file and line', () => {
  const suite = demoSuite('python', {
    a: { 'task.json': '{\n  "teir": "easy",\n  "limits": {\n    "cpuSeconds": "5"\n  }\n}' },
    b: { 'cases.jsonl': '{"args":["ok"]}\n\n{"args":[1]}\n{"args":["a\\u0000"]}\n{"args":\n{"stdin":"x"}\n' },
    c: {
      'cases.jsonl':
        '{"args":[],"stdin":"a","stdinBase64":"YQ=="}\n{"args":["\\ud800"]}\n{"args":[],"stdinBase64":"*"}',
    },
    d: {
      'cases.jsonl': Buffer.from('{"args":[]}\n{"args":["caf\xe9"]}', 'latin1'),
      'task.json': '{\n"tier": "easy",\n}',
    },
    e: { 'cases.jsonl': '\n' },
  });
  writeTree(suite, { 'other/bare/notes.txt': '' });
  expect(faultsOf(suite)).toEqual([
    'lib/a/task.json:2: unknown key "teir" (did you mean "tier"?)',
    'lib/a/task.json:4: limits.cpuSeconds: expected number, found "5"',
    'lib/b/cases.jsonl:3: args.0: expected string, found 1',
    'lib/b/cases.jsonl:4: args.0: expected an argument without NUL, found "a\\u0000"',
    'lib/b/cases.jsonl:5: expected valid JSON: value expected',
    'lib/b/cases.jsonl:6: expected the key "args"',
    'lib/c/cases.jsonl:3: stdinBase64: expected Base64, found "*"',
    'lib/c/cases.jsonl:1: expected "stdin" or "stdinBase64", not both',
    expect.stringMatching(/^lib\/c\/cases.jsonl:2: expected Unicode text/),
    'lib/d/task.json:3: expected valid JSON: property name expected',
    'lib/d/cases.jsonl:2: expected UTF-8 text; save the file as UTF-8',
    'lib/e/cases.jsonl: expected at least one case',
    'other/library.json: expected this file, but it is missing',
    'other/bare: expected one driver (driver.py), found none',
    'other/bare/cases.jsonl: expected this file, but it is missing',
  ]);
});

test('a broken suite.json does not hide the faults of its tasks', () => {
  const suite = writeTree(demoSuite('python', { a: { 'cases.jsonl': '[]' } }), {
    'suite.json': { format: 2, name: 'demo', source: 'pyton', target: 'javascript' },
  });
  expect(faultsOf(suite)).toEqual([
    'suite.json:1: format: expected 1, found 2',
    expect.stringContaining('(did you mean "python"?)'),
    'lib/a/cases.jsonl:1: expected object, found []',
  ]);
});

test('an unknown suite and a folder that is none are named', () => {
  expect(() => readSuites(['py2jz'])).toThrow('(did you mean "py2js"?)');
  expect(faultsOf(scratch())).toEqual(['suite.json: expected this file, but it is missing']);
});

test.each([
  ['a BOM', (text) => `\uFEFF${text}`],
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('files saved with %s read like clean ones', (_name, save) => {
  const cases = WORDS.map((line) => `${JSON.stringify(line)}\n`).join('');
  const files = {
    'driver.py': SHOUT.python,
    'spec.md': '# Spec\n\nShout.\n',
    'cases.jsonl': cases,
    'task.json': '{\n"limits": {"outputMb": 1}\n}\n',
  };
  const saved = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, save(text)]));
  expect(taskOf(saved).digest).toBe(taskOf(files).digest);
  expect(taskOf({ ...files, 'cases.jsonl': `\n${cases.replaceAll('\n', '\n  \n')}` }).digest).toBe(
    taskOf(files).digest,
  );
});

test('the digest follows all that can change a verdict, and not the tier or the solution', () => {
  const { digest } = taskOf({});
  const changed = [
    taskOf({ 'driver.py': `${SHOUT.python}print()\n` }),
    taskOf({ 'cases.jsonl': [...WORDS, WORDS[0]] }),
    taskOf({ 'task.json': { limits: { cpuSeconds: 1 } } }),
    taskOf({ 'spec.md': 'Shout.' }),
    taskOf({}, { 'library.json': { pip: ['six==1.17.0'] } }),
    taskOf({}, { 'src/words.py': '' }),
  ];
  expect(new Set([digest, ...changed.map((task) => task.digest)]).size).toBe(7);
  expect(taskOf({ 'task.json': { tier: 'hard' }, 'solution/main.mjs': '' }).digest).toBe(digest);
});

test('visible cases are the marked ones topped up to four, and a repeat of one is never hidden', () => {
  const task = taskOf({
    'cases.jsonl': [WORDS[0], ...WORDS, { args: ['gnu'], visible: true }, { args: ['gnu'], stdin: '' }],
  });
  const { visible, hidden } = splitCases(task.cases);
  expect(visible.map(({ args, count }) => [args[0], count])).toEqual([
    ['gnu', 2],
    ['ant', 2],
    ['bee', 1],
    ['cat', 1],
  ]);
  expect(hidden.map(({ args }) => args[0])).toEqual(['dog', 'eel', 'fox']);
  expect(hiddenCount(task)).toBe(3);
});
