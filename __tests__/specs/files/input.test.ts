import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { list, run, sweep } from '../../../runner/index.ts';
import { packBlob, unpackBlob } from '../../../specs/files/blob.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite } from '../../support/suites.ts';

const refusal = (words: string) => ({ name: 'InputError', message: expect.stringContaining(words) });
const holding = (text: string) => (file: string) => writeFileSync(file, text);
const DEEP = '['.repeat(100_000) + ']'.repeat(100_000);

const BAD_FILES = {
  'a pipe or a device': (file) => execFileSync('mkfifo', [file]),
  'found a pipe or a device': (file) => symlinkSync('/dev/zero', file),
  'is a link to gone': (file) => symlinkSync('gone', file),
  'links that lead in a circle': (file) => symlinkSync(file, file),
  'larger than the limit of 256 MB': (file) => (writeFileSync(file, ''), truncateSync(file, 560 * 2 ** 20)),
};

function listWith(path: string, make: (file: string) => void) {
  const suite = demoSuite('python', { task: {} }, { 'src/a.py': '' });
  rmSync(join(suite, path), { force: true });
  make(join(suite, path));
  return (async () => list({ suites: [suite] }))();
}

describe.each(['lib/task/cases.jsonl', 'lib/task/task.json', 'lib/task/spec.md', 'lib/library.json', 'lib/src/b.py'])(
  '%s',
  (path) => {
    test.each(Object.entries(BAD_FILES))('is refused: %s', async (words, make) => {
      await expect(listWith(path, make)).rejects.toMatchObject(refusal(words));
    });
  },
);

test.each([
  ['lib/task/cases.jsonl', 'nested at most 200 deep', holding(`{"args": ${DEEP}}`)],
  ['lib/task/task.json', 'expected valid JSON', holding('['.repeat(100_000))],
  ['lib/other', 'a link that leads nowhere', (file) => symlinkSync('gone', file)],
  ['lib/src/loop', 'a link to a folder that holds it', (file) => symlinkSync('.', file)],
])('%s is refused: %s', async (path, words, make) => {
  await expect(listWith(path, make)).rejects.toMatchObject(refusal(words));
});

test.each([
  ['lines', '{"argz": []}\n'.repeat(200_000)],
  ['values', JSON.stringify({ args: Array(200_000).fill(1) })],
])('200,000 faulty %s give a short list', async (_, text) => {
  const { faults, message } = await listWith('lib/task/cases.jsonl', holding(text)).catch((error) => error);
  expect(faults).toHaveLength(101);
  expect(message).toContain('more faults are not listed');
});

const MATRIX = 'suites: [py2js]\nagents: [nop]\n';

test.each([
  ['none of which contains itself', `${MATRIX}labels: &a { x: *a }`],
  ['expected valid YAML', `${MATRIX}labels: &a { <<: *a }`],
  ['m.yaml:', `${MATRIX}labels: ${'['.repeat(5000)}${']'.repeat(5000)}`],
  ['limit of 1 MB', `${MATRIX}#${' '.repeat(2 ** 20)}`],
  ['m.yaml:3: --attempts: expected at most 1000000', 'suites: [./suite]\nagents: [nop]\nattempts: 1000000000'],
  ['expected at most 1000000', 'suites: [./suite]\nagents: [nop, reference]\nattempts: 600000'],
  ['multiply to at most 10000', `suites: [${Array(101).fill('py2js')}]\nagents: [${Array(101).fill('nop')}]`],
])('a sweep file is refused: %s', async (words, text) => {
  const folder = scratch({ 'm.yaml': text });
  symlinkSync(demoSuite('python', { task: {} }), join(folder, 'suite'));
  await expect(sweep({ file: join(folder, 'm.yaml'), out: scratch() })).rejects.toMatchObject(refusal(words));
});

test('a billion attempts are refused before they are planned', async () => {
  const options = { suites: [demoSuite('python', { task: {} })], agent: 'nop', out: scratch(), attempts: 1e9 };
  await expect(run(options)).rejects.toMatchObject(refusal('--attempts: expected at most 1000000'));
});

test('a blob gives back its header and its parts, whatever bytes they hold', () => {
  const parts = [Buffer.from('\n\0\xff', 'latin1'), Buffer.alloc(0), Buffer.from('last')];
  expect(unpackBlob(packBlob({ note: 'é\n' }, parts))).toEqual({ header: { note: 'é\n' }, parts });
});
