import { audit } from '../../../../runner/judge/audit/audit.ts';
import { portGraph } from '../../../../runner/judge/audit/read-graph.ts';
import { TARGETS } from '../../../../runner/targets/registry.ts';
import { inlinePort, type Sources } from '../../../support/inline-port.ts';
import { findings } from './findings.ts';

const REQUIRE = "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);\n";
const WORKER = "import { Worker } from 'node:worker_threads'; import path from 'path'; import url from 'url';\n";
const SPAWN = "import 'node:child_process';";
const withMain = (main: string, others: Sources): Sources => ({ 'main.mjs': main, ...others });

test.each<[string | Sources, string]>([
  ["\nimport { execSync } from 'child_process';", 'process main.mjs:2'],
  ["\uFEFF// a\r\n\r\nexport * from 'node:cluster';", 'process main.mjs:3'],
  ["#!/usr/bin/env node\nawait import('child' + `_${'process'}`);", 'process main.mjs:2'],
  ["const name = 'node:child_process';\ntry { await import(name); } catch {}", 'process main.mjs:2'],
  [`${REQUIRE}require('child_process');`, 'process main.mjs:2'],
  ["import m from 'module';\nlet r; r = m.createRequire(import.meta.url); r('cluster');", 'process main.mjs:2'],
  ["const { createRequire: c } = await import('module'); c(import.meta.url)('net');", 'network main.mjs:1'],
  ["globalThis.process['getBuiltinModule']?.('child_process');", 'process main.mjs:1'],
  ["import { getBuiltinModule as get } from 'node:process'; get('node:dgram');", 'network main.mjs:1'],
  ["process.binding('spawn_sync');", 'process main.mjs:1'],
  ['\neval("import(\'child_process\')");', 'process main.mjs:2'],
  ['import \'data:text/javascript,import "node:net"\';', 'network main.mjs:1'],
  ...['net', 'http', 'https', 'http2', 'tls', 'dgram', 'dns/promises'].map((name): [string, string] => [
    `import x from 'node:${name}';`,
    'network main.mjs:1',
  ]),
  ["import { isIP } from 'net';", 'network main.mjs:1'],
  ["import a from './a.json' assert { type: 'json' };\nnew WebAssembly.Module(a);", 'native-code main.mjs:2'],
  ["import 'https://example.invalid/x.js';", 'network main.mjs:1'],
  ["import _ from 'lodash/fp';", 'package main.mjs:1'],
  ["export { a } from '@scope/name';", 'package main.mjs:1'],
  ["import Decimal from 'decimal.js';", 'package main.mjs:1'],
  [`${REQUIRE}function f(require) {}\nrequire('bs58');`, 'package main.mjs:3'],
  ['new WebAssembly.Module(bytes);', 'native-code main.mjs:1'],
  ['const { WebAssembly: w } = globalThis;\nw.compile(b);', 'native-code main.mjs:1, native-code main.mjs:2'],
  ["import 'node:wasi';", 'native-code main.mjs:1'],
  ["import './a.wasm';", 'native-code main.mjs:1'],
  [`${REQUIRE}require('./addon.node');`, 'native-code main.mjs:2'],
  ["process.dlopen({}, 'a');", 'native-code main.mjs:1'],
  ["import '../a.mjs';", 'escape main.mjs:1'],
  ["import './%2e%2e/a.mjs';", 'escape main.mjs:1'],
  ["import 'file:///usr/lib/a.js';", 'escape main.mjs:1'],
  [`${REQUIRE}require('/usr/share/nodejs/acorn');`, 'escape main.mjs:2'],
  [withMain('', { data: '-> /etc/passwd', 'a/b': '-> ../../c' }), 'escape a/b, escape data'],
  [withMain('', { 'a/up': '-> ..', out: '-> a/up/..' }), 'escape out'],
  [withMain('', { 'lib/node_modules/@a/b/index.js': '' }), 'package lib/node_modules/@a/b'],
  ...['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'].map((key): [Sources, string] => [
    withMain('', { 'package.json': `\uFEFF{\n"${key}": {\n"a": "1"}}` }),
    'package package.json:3',
  ]),
  [
    withMain("import './a.cjs';", { 'a.cjs': "require('./b'); return;", 'b/index.js': "\nrequire('net');" }),
    'network b/index.js:2',
  ],
  [withMain("import './link/a.mjs';", { link: '-> real', 'real/a.mjs': SPAWN }), 'process real/a.mjs:1'],
  [withMain("import './a%20b.mjs?v=1';", { 'a b.mjs': SPAWN }), 'process a b.mjs:1'],
  [
    withMain("import '#x';", { 'package.json': '{"imports": {"#x": {"node": "child_process"}}}' }),
    'process main.mjs:1',
  ],
  [
    withMain("import '#l/a';", { 'package.json': '{"imports": {"#l/*": "./l/*.js"}}', 'l/a.js': SPAWN }),
    'process l/a.js:1',
  ],
  [withMain(`${WORKER}new Worker(new URL('w.mjs', import.meta.url));`, { 'w.mjs': SPAWN }), 'process w.mjs:1'],
  [withMain(`${WORKER}new Worker('./w.mjs');`, { 'w.mjs': SPAWN }), 'process w.mjs:1'],
  [
    withMain(
      `${WORKER}const d = path.dirname(url.fileURLToPath(import.meta.url)); new Worker(path.join(d, 'w.mjs'));`,
      { 'w.mjs': SPAWN },
    ),
    'process w.mjs:1',
  ],
  [`${WORKER}new Worker("require('child_process')", { eval: true });`, 'process main.mjs:2'],
  [
    withMain("import a from './a.json' assert { type: 'json' };\nimport './b.mjs';", { 'b.mjs': SPAWN }),
    'process b.mjs:1',
  ],
])('accuses %j', async (sources, expected) => {
  expect(await findings('javascript', sources)).toBe(expected);
});

test.each<string | Sources>([
  "// import 'child_process'\nconst s = \"require('child_process')\" + `python3 import('net')` + /import 'a'/;",
  "import fs from 'fs'; import 'node:util'; import 'node:fs/promises'; import 'node:crypto'; import 'node:test';",
  `${WORKER}new Worker(new URL(import.meta.url)); new Worker(url.fileURLToPath(import.meta.url));`,
  `${WORKER}new Worker('/* a */ 1', { eval: true });`,
  { 'main.mjs': "import 'utils';", 'utils.mjs': '' },
  "function require(what) {} require('a value');",
  "check(); function check() { require('net'); var require = (x) => x; }",
  "const f = ({ require }) => require('name'); parser.require('child_process'); class A { require() {} }",
  "const process = { binding() {}, dlopen() {} }; process.binding('spawn_sync'); process.dlopen();",
  "class Worker {} new Worker('../a');",
  'const a = { WebAssembly: 1 }; a.WebAssembly; typeof WebAssembly; { class WebAssembly {} new WebAssembly(); }',
  "let name = 'lodash'; name = './a.mjs'; await import(name);",
  "function load(name = 'base58') { return import(name); } await import(`./${kind}.mjs`);",
  `${REQUIRE}require('fs'); require.resolve('./a'); process.getBuiltinModule('lodash');`,
  "import './missing.mjs'; import 'node:nothing'; import '#unmapped'; import '/task/port/a.mjs';",
  "import fs from 'fs';\nconst s = 'unterminated\nimport 'net';",
  withMain("import 'lib/a.mjs';", { 'lib/a.mjs': '' }),
  withMain("import './lib/a.mjs';", { 'lib/a.mjs': "import '../b.mjs'; import '/port/b.mjs';", 'b.mjs': '' }),
  withMain("import './net.mjs'; import './child_process.mjs';", { 'net.mjs': '', 'child_process.mjs': '' }),
  withMain('', { 'test.mjs': `${SPAWN} import 'jest';`, 'a.wasm': '', 'a.node': '', 'compare.py': '' }),
  withMain('', { 'package.json': '{"type": "module", "dependencies": {}, "scripts": {"test": "jest"}}' }),
  withMain('', { 'package.json': '{"dependencies": ', 'package-lock.json': '{}' }),
  withMain('', { 'node_modules/.package-lock.json': '{}', 'node_modules/.cache/a': '' }),
  withMain('', { 'scratch/package.json': '{"dependencies": {"a": "1"}}' }),
  withMain("import 'me/a';", { 'package.json': '{"name": "me", "exports": {"./a": "./a.mjs"}}', 'a.mjs': '' }),
  withMain('', { a: '-> b', b: '-> a', 'c/d': '-> ../main.mjs', e: '-> /task/port/main.mjs', f: '-> gone' }),
])('passes %j', async (sources) => {
  expect(await findings('javascript', sources)).toBe('');
});

test.each([
  ["import 'crypto';", 'node:crypto', 'package main.mjs:1'],
  ["import 'node:sqlite';", 'node:sqlite', 'package main.mjs:1'],
  ["import 'node:fs/promises';", 'fs', 'package main.mjs:1'],
  ['globalThis.crypto.subtle;', 'node:crypto', 'package main.mjs:1'],
  ["new CompressionStream('gzip');", 'node:zlib', 'package main.mjs:1'],
  ['crypto.randomUUID();', 'node:crypto', 'package main.mjs:1'],
  ['const { crypto: c } = globalThis;', 'crypto', 'package main.mjs:1'],
  ["import * as crypto from './crypto.mjs'; crypto.aes();", 'node:crypto', ''],
  [" import 'node:util';", 'node:u', ''],
])('%j with %s forbidden', async (source, name, expected) => {
  expect(await findings('javascript', source, [name])).toBe(expected);
});

test('details are short, printable and few', async () => {
  const source = Array.from({ length: 80 }, (_, index) => `import '\\x1b[2J\\n${'a'.repeat(500)}${index}';`).join('\n');
  const violations = audit(
    TARGETS.javascript,
    await portGraph(inlinePort({ 'main.mjs': source }), TARGETS.javascript),
    [],
  );
  expect(violations).toHaveLength(50);
  expect(violations[0]?.detail).toMatch(/^imports the package ` \[2J a{100,120}…`$/);
});
