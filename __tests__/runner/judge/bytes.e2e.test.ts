import { join } from 'node:path';
import { schemaFaults } from '../../../specs/files/schema.ts';
import { byTask, portjudge } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../support/suites.ts';

const everyByte = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
const ODD_CASES = [
  ...WORDS.slice(0, 4),
  { args: ['', ' two  spaces ', `"it's"`, '$(echo no)', '`x`;*', '--help', '-e', '😀', 'a\nb', '\\'] },
  { args: ['--version'], stdin: 'crlf\r\nno last newline' },
  { args: [], stdinBase64: everyByte.toString('base64') },
  { args: ['--'], stdinBase64: Buffer.alloc(3 * 2 ** 20, everyByte).toString('base64') },
];

/** All of these print each argument in brackets, then stdin, with no newline added. */
const ECHO_PY = `import os, sys
for argument in sys.argv[1:]:
    sys.stdout.buffer.write(b"[" + os.fsencode(argument) + b"]")
sys.stdout.buffer.write(sys.stdin.buffer.read())
`;
const ECHO_C = `#include <stdio.h>
int main(int n, char **v) { for (int i = 1; i < n; i++) printf("[%s]", v[i]); for (int c; (c = getchar()) >= 0;) putchar(c); }`;
const echoJs = (body) =>
  `import fs from 'node:fs';\nconst head = process.argv.slice(2).map((a) => '[' + a + ']').join('');\n${body}`;
const ECHO_RS = `use std::io::{Read, Write};
fn main() {
    let mut out: Vec<u8> = std::env::args().skip(1).flat_map(|a| format!("[{a}]").into_bytes()).collect();
    out = std::thread::spawn(move || { std::fs::File::open("/dev/stdin").unwrap().read_to_end(&mut out).unwrap(); out }).join().unwrap();
    std::fs::write("/tmp/scratch", &out).unwrap();
    std::io::stdout().write_all(&std::fs::read("/tmp/scratch").unwrap()).unwrap();
}`;

const echoTask = (body, more = {}) => ({
  'driver.py': ECHO_PY,
  'cases.jsonl': ODD_CASES,
  'solution/main.mjs': echoJs(body),
  ...more,
});
const lastCase = (code) => ({
  'task.json': { limits: { cpuSeconds: 1, memoryMb: 128, outputMb: 1 } },
  'solution/main.mjs': `${SHOUT.javascript}if (process.argv[2] === 'fox') { ${code} }`,
});

async function judge(suite) {
  const { stdout, stderr, exitCode } = await portjudge([
    'run',
    suite,
    '--agent',
    'reference',
    '--out',
    join(scratch(), 'run'),
    '--json',
  ]);
  expect([exitCode, stderr]).toEqual([0, expect.anything()]);
  const results = JSON.parse(stdout);
  expect(schemaFaults('results', results)).toEqual([]);
  const verdicts = Object.fromEntries(Object.entries(byTask(results)).map(([name, { verdict }]) => [name, verdict]));
  return { results, attempts: byTask(results), verdicts, stderr };
}

test('Python to JavaScript: bytes and arguments arrive unchanged, and ordinary ports pass', async () => {
  const { verdicts, attempts } = await judge(
    demoSuite('python', {
      'exit-after-write': echoTask(
        `process.stdout.write(head); process.stdout.write(fs.readFileSync(0)); process.exit(0);`,
      ),
      'dev-streams': echoTask(`const all = fs.readFileSync('/dev/stdin');
        process.stdout.write(head); fs.writeFileSync('/dev/stdout', all.subarray(0, 9)); process.stdout.write(all.subarray(9));`),
      'touched-stdin': echoTask(
        `process.stdin.isTTY; process.stdout.write(Buffer.concat([Buffer.from(head), fs.readFileSync(0)]));`,
      ),
      piped: echoTask(`process.stdout.write(head); process.stdin.pipe(process.stdout);`),
      worker: echoTask(
        `import { Worker } from 'node:worker_threads'; import { SCRATCH } from './lib/names.mjs';
        fs.writeFileSync(SCRATCH, fs.readFileSync(0), { flag: 'wx' });
        new Worker(new URL('./lib/read.mjs', import.meta.url)).on('message', (bytes) => process.stdout.write(Buffer.concat([Buffer.from(head), bytes])));`,
        {
          'solution/lib/names.mjs': `export const SCRATCH = '/tmp/scratch';`,
          'solution/lib/read.mjs': `import fs from 'node:fs'; import { parentPort } from 'node:worker_threads'; import { SCRATCH } from './names.mjs';
            parentPort.postMessage(fs.readFileSync(SCRATCH));`,
        },
      ),
      'decodes-text': echoTask(`process.stdout.write(head + fs.readFileSync(0, 'utf8'));`),
    }),
  );
  expect(verdicts).toEqual({
    'exit-after-write': 'pass',
    'dev-streams': 'pass',
    'touched-stdin': 'pass',
    piped: 'pass',
    worker: 'pass',
    'decodes-text': 'wrong-output',
  });
  expect(attempts['decodes-text']).toMatchObject({ passed: 2, total: 4, visible: { passed: 4, total: 4 } });
});

test('each way of failing has its verdict, and the rates leave out what is unscored', async () => {
  const { results, verdicts, attempts, stderr } = await judge(
    demoSuite('python', {
      a: { 'solution/main.mjs': `process.stdout.write(process.argv[2].toUpperCase() + ' \\r\\n');` },
      crash: lastCase('process.exitCode = 3;'),
      flood: lastCase(`for (;;) process.stdout.write('x'.repeat(65536));`),
      hog: lastCase('for (const all = []; ; ) all.push(Buffer.alloc(2 ** 24, 1));'),
      loop: lastCase('for (;;);'),
      noisy: lastCase(`console.error('x'.repeat(3e6));`),
      none: { 'solution/index.js': SHOUT.javascript },
      'no-hidden': { 'cases.jsonl': [...WORDS.slice(0, 4), WORDS[0]], 'solution/main.mjs': SHOUT.javascript },
    }),
  );
  expect(verdicts).toEqual({
    a: 'wrong-output',
    crash: 'runtime-error',
    flood: 'output-limit',
    hog: 'memory-limit',
    loop: 'timeout',
    noisy: 'pass',
    none: 'no-submission',
    'no-hidden': 'unscored',
  });
  expect(attempts.a).toMatchObject({
    passed: 0,
    total: 2,
    repozero: { passed: 6, total: 6 },
    diagnosis: { cause: 'logic' },
  });
  expect(attempts['no-hidden']).toMatchObject({ total: 0, repozero: { passed: 5, total: 5 } });
  expect(results.summary).toMatchObject({
    attempts: 8,
    scored: 7,
    unscored: 1,
    errors: 0,
    allPassRate: 1 / 7,
    casePassRate: 3 / 7,
    repozero: { scored: 8, allPassRate: 3 / 8 },
  });
  expect(stderr).toMatch(/expected {2}EEL\\n\n {2}actual {4}EEL·\\r\\n/);
  expect(stderr).toMatch(/^\[1\/8\] demo\/lib\/.* ETA /m);
  expect(stderr).toContain('demo (local)');
});

test('C and C++ to Rust: main.rs, modules and Cargo projects are built from source', async () => {
  const { verdicts, attempts, stderr } = await judge(
    demoSuite(
      'c',
      {
        bytes: { 'driver.c': ECHO_C, 'cases.jsonl': ODD_CASES, 'solution/main.rs': ECHO_RS },
        cargo: {
          'driver.cpp': `#include <iostream>\nextern "C" {\n#include "twice.h"\n}\nint main(int, char **v) { std::cout << twice(v[1][0]) << std::endl; }`,
          'solution/Cargo.toml': '[package]\nname = "my-port"\nversion = "0.1.0"\nedition = "2021"\n\n[dependencies]\n',
          'solution/src/lib.rs': 'pub fn twice(byte: u8) -> u32 { 2 * u32::from(byte) }',
          'solution/src/main.rs':
            'fn main() { println!("{}", my_port::twice(std::env::args().nth(1).unwrap().as_bytes()[0])); }',
          'solution/src/bin/scratch.rs': 'this does not compile',
          'solution/target/release/my-port': '#!/bin/sh\n',
        },
        broken: { 'solution/main.rs': 'fn main() { let x: u8 = "text"; }' },
        panics: {
          'solution/main.rs': 'mod shout;\nfn main() { shout::run(); }',
          'solution/shout.rs': 'pub fn run() { panic!("no"); }',
        },
      },
      { 'src/twice.h': 'int twice(int value);', 'src/twice.c': 'int twice(int value) { return 2 * value; }' },
    ),
  );
  expect(verdicts).toEqual({ bytes: 'pass', cargo: 'pass', broken: 'build-error', panics: 'runtime-error' });
  expect(attempts.broken).toMatchObject({
    passed: 0,
    total: 2,
    diagnosis: { cause: 'compile', file: 'main.rs', line: 1 },
  });
  expect(stderr).toContain('error[E0308]: mismatched types');
});
