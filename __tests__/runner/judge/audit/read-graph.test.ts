import fc from 'fast-check';
import { portGraph } from '../../../../runner/judge/audit/read-graph.ts';
import { TARGETS } from '../../../../runner/targets/registry.ts';
import { inlinePort } from '../../../support/inline-port.ts';

test('the graphs of a JavaScript port, from another entry', async () => {
  const sources = {
    'start.mjs':
      "import fs from 'fs';\nimport { a, b } from './a.mjs';\nimport './gone.mjs';\nimport 'bs58';\nnothing;",
    'a.mjs': "export const [a] = [1]; import './bad.mjs';",
    'bad.mjs': '\n(',
    'main.mjs': '',
  };
  const { entry, external, internal } = await portGraph(inlinePort(sources, 'start.mjs'), TARGETS.javascript);
  expect(entry).toBe('start.mjs');
  expect(external.used.map(({ origin, name }) => `${origin} ${name}`)).toEqual(['builtin node:fs', 'package bs58']);
  expect(Object.fromEntries(internal.modules)).toEqual({ 'start.mjs': [], 'a.mjs': ['a'], 'bad.mjs': [] });
  expect(internal.unresolved.map(({ kind, name, line }) => `${kind} ${name} ${line}`).sort()).toEqual([
    'export b 2',
    'file ./gone.mjs 3',
    'name nothing 5',
  ]);
  expect(internal.parseErrors).toEqual([{ file: 'bad.mjs', line: 2, message: 'Unexpected token' }]);
});

test('the graphs of a Rust port', async () => {
  const sources = {
    'main.rs': 'mod a; mod gone;\nuse a::{f, g};\nuse hex::encode;\nuse std::io;',
    'a.rs': 'pub fn f() {}\n1 +',
  };
  const { external, internal } = await portGraph(inlinePort(sources), TARGETS.rust);
  expect(external.used.map(({ origin, name }) => `${origin} ${name}`)).toEqual(['unknown hex', 'builtin std::io']);
  expect(internal.modules.get('a.rs')).toEqual(['f']);
  expect(internal.unresolved.map(({ kind, name }) => `${kind} ${name}`)).toEqual(['file gone.rs', 'export g']);
  expect(internal.parseErrors).toMatchObject([{ file: 'a.rs', line: 2 }]);
});

test('a character on the edge of the parser’s chunk is no syntax error', async () => {
  const source = `const A: &[char] = &[${"'😀',".repeat(5000)}];`;
  expect((await portGraph(inlinePort({ 'main.rs': source }), TARGETS.rust)).internal.parseErrors).toEqual([]);
});

test('a file too deep for the parser is listed as unread', async () => {
  const { internal } = await portGraph(inlinePort({ 'main.mjs': nested('(', ')') }), TARGETS.javascript);
  expect(internal).toMatchObject({ unread: ['main.mjs'], parseErrors: [] });
});

const nested = (open: string, close: string): string => open.repeat(5000) + close.repeat(5000);
const doubling = Array.from({ length: 60 }, (_, n) => `const a${n + 1} = a${n} + a${n};`).join('');

test.each([
  ['brackets', nested('[', ']')],
  ['functions', nested('function f() {', '}')],
  ['members', `a${'.b()'.repeat(5000)}`],
  ['a doubling string', `const a0 = 'x'; ${doubling} import(a60);`],
  ['names that stand for each other', 'var a = b, b = a; import(a);'],
  ['code that runs itself', "import './main.mjs'; const s = 'eval(s)'; eval(s); import('/%'); import('file://[');"],
  ['a long comment', `/*${' '.repeat(5 * 2 ** 20)}*/`],
])('JavaScript with %s still shows its imports', async (_, source) => {
  const { external } = await portGraph(inlinePort({ 'main.mjs': `${source}\nimport 'net';` }), TARGETS.javascript);
  expect(external.used).toMatchObject([{ name: 'node:net', line: 2 }]);
});

test.each([
  ['blocks', `fn f() ${nested('{', '}')}`],
  ['modules', nested('mod a {', '}')],
  ['imports', `use ${nested('a::{', '}')};`],
  ['conditions', `#[cfg(${nested('not(', ')')})] fn f() {}`],
  ['a file that includes itself', 'include!("main.rs"); #[path = "main.rs"] mod a;'],
])('Rust with %s still shows its imports', async (_, source) => {
  const { external } = await portGraph(inlinePort({ 'main.rs': `${source}\nuse std::net;` }), TARGETS.rust);
  expect(external.used).toContainEqual({ origin: 'builtin', name: 'std::net', file: 'main.rs', line: 2 });
});

test.each([
  [
    'javascript',
    'main.mjs',
    "import export from require new URL eval const a = . , ; * ( ) { } ` ${ './a' '#a' '\\ud800' \0",
  ],
  [
    'rust',
    'main.rs',
    'use mod extern crate self super as fn a :: * ! # [ ] ( ) { } ; , $ cfg path = "a" include r#" \' \0',
  ],
] as const)('no jumble of %s throws', async (target, entry, words) => {
  const text = fc.array(fc.constantFrom(...words.split(' ')), { maxLength: 30 }).map((parts) => parts.join(' '));
  const property = fc.asyncProperty(text, async (source) => {
    expect((await portGraph(inlinePort({ [entry]: source }), TARGETS[target])).internal.modules.has(entry)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
