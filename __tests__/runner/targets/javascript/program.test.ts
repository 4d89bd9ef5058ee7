import { nodeProgram } from '../../../../runner/targets/javascript/program.ts';
import { inlinePort, type Sources } from '../../../support/inline-port.ts';

const isGuarded = (sources: Sources, forbid: string[] = []) =>
  nodeProgram(inlinePort(sources), 'main.mjs', forbid).argv.some((word) => word.startsWith('--require'));

test.each([
  'globalThis[name]',
  'Reflect.get(global, name)',
  '(0, eval)(name)',
  '(() => {}).constructor(code)()',
  'const { constructor: F } = f',
  'await import /**/ (name)',
  "import { runInNewContext } from 'node:vm'",
  "import { createRequire } from 'module'",
  'process[name](other)',
  'gl\\u006fbalThis[name]',
])('a port with %s runs under the guard', (code) => expect(isGuarded({ 'main.mjs': '', 'a.mjs': code })).toBe(true));

test('a plain port is spared the guard, unless it has CommonJS or its task forbids a module', () => {
  const plain = { 'main.mjs': "import fs from 'node:fs';\nclass A { constructor() { this.a = process.argv[2]; } }" };
  expect([isGuarded(plain), isGuarded({ ...plain, 'a.cjs': '' }), isGuarded(plain, ['node:crypto'])]).toEqual([
    false,
    true,
    true,
  ]);
});
