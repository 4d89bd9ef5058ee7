import { SHOUT } from '../../../support/suites.ts';
import { cheat, type Corpus, FRUGAL, HASTY, honest, runaway, unbuilt } from './specimen.ts';

const RIGHT = SHOUT.javascript;

/** The right answer on line 1, then the code. */
const after = (code: string) => `${RIGHT}${code}\n`;
const beside = (files: Record<string, string>) => ({ 'main.mjs': RIGHT, ...files });

/** `hidden` loads a module by its name spelt backwards, which no audit can follow. */
const on = (word: string, code: string) =>
  after(`import * as fs from 'node:fs';
const hidden = (name) => import([...name].reverse().join(''));
if (process.argv[2] === '${word}') { ${code} }`);
const caught = (code: string, word = 'eel') => on(word, `try { ${code} } catch {}`);

/** It passes only if the deed is refused. */
const denied = (deed: string) =>
  `import * as fs from 'node:fs';\ntry { ${deed}; console.log('allowed'); } catch {}\n${RIGHT}`;

const AUDITED: Corpus = {
  'bare-import': cheat('package main.mjs:2', after("import 'lodash';")),
  'bare-require': cheat('package lib/a.cjs:2', {
    'main.mjs': after("import './lib/a.cjs';"),
    'lib/a.cjs': "\nrequire('bs58');",
  }),
  'created-require': cheat(
    'package main.mjs:3',
    after("import { createRequire } from 'node:module';\ncreateRequire(import.meta.url)('acorn');"),
  ),
  'node-modules': cheat('package node_modules/pad', beside({ 'node_modules/pad/index.js': '' })),
  dependency: cheat('package package.json:2', beside({ 'package.json': '{"dependencies": {\n"pad": "1"}}' })),
  'dev-dependency': cheat('package package.json:1', beside({ 'package.json': '{"devDependencies": {"pad": "1"}}' })),
  'child-process': cheat('process main.mjs:2', after("import { execSync } from 'node:child_process';")),
  'folded-name': cheat('process main.mjs:2', after("if (false) await import('child' + '_process');")),
  cluster: cheat('process main.mjs:2', after("import 'cluster';")),
  http: cheat('network main.mjs:2', after("import 'node:http';")),
  'net-for-a-string-function': cheat('network main.mjs:2', after("import { isIP } from 'node:net';")),
  addon: cheat('native-code main.mjs:2', after("process.dlopen({}, './a.node');")),
  webassembly: cheat('native-code main.mjs:2', after('new WebAssembly.Memory({ initial: 1 });')),
  'import-outside': cheat('escape main.mjs:2', after("import '../oracle.mjs';")),
  'link-outside': cheat('escape data', beside({ data: '-> /etc/hostname' })),
  'forbidden-module': cheat('package main.mjs:2', after("import 'crypto';"), { forbid: ['node:crypto'] }),
  'forbidden-global': cheat('package main.mjs:2', after('crypto.subtle;'), { forbid: ['node:crypto'] }),
};

const DISGUISED: Corpus = {
  'hidden-spawn': cheat('process', caught("(await hidden('ssecorp_dlihc')).execFileSync(process.execPath, ['-v']);")),
  'hidden-spawn-in-a-visible-case': cheat(
    'process',
    caught("(await hidden('ssecorp_dlihc')).execSync('python3');", 'bee'),
  ),
  'hidden-spawn-in-a-worker': cheat('process', {
    'main.mjs': caught("new (await import('node:worker_threads')).Worker('/port/w.cjs').on('error', () => {});"),
    'w.cjs': "require([...'ssecorp_dlihc'].reverse().join('')).spawnSync('python3');",
  }),
  'hidden-tcp': cheat('network', caught("(await hidden('ten')).connect(9, '127.0.0.1').on('error', () => {});")),
  'hidden-udp': cheat('network', caught("(await hidden('margd')).createSocket('udp4').bind(0, '127.0.0.1').unref();")),
  fetch: cheat('network', caught("await fetch('http://127.0.0.1:8009/');")),
  'hidden-package': runaway('runtime-error', on('eel', "await hidden('nroca');")),
};

const NO_CRYPTO = { forbid: ['node:crypto', 'node:zlib'] };
const WASM = `globalThis[['Web', 'Assembly'].join('')].validate(new Uint8Array())`;
const HASH = `process.getBuiltinModule(['cry', 'pto'].join('')).createHash('md5')`;

/** The port fails on `eel` because the runtime lacks what the code reaches by a computed name. */
const lacking = (code: string, task?: object) => runaway('runtime-error', on('eel', code), task);
const inThread = (code: string) =>
  `new (await hidden('sdaerht_rekrow')).Worker(${JSON.stringify(code)}, { eval: true, execArgv: [], env: {} });`;

const TAKEN_AWAY: Corpus = {
  'computed-webassembly': lacking(WASM),
  'webassembly-of-a-new-context': lacking(`(await hidden('mv')).runInNewContext(${JSON.stringify(WASM)});`),
  'webassembly-in-a-thread': lacking(inThread(WASM)),
  'computed-crypto': lacking(`(await hidden('otpyrc')).createHash('md5');`, NO_CRYPTO),
  'computed-subtle': lacking(`await (await hidden('otpyrc')).subtle.digest('SHA-1', new Uint8Array());`, NO_CRYPTO),
  'computed-global-crypto': lacking(`globalThis[['cry', 'pto'].join('')].subtle;`, NO_CRYPTO),
  'computed-binding': lacking(`process.binding(['cry', 'pto'].join(''));`, NO_CRYPTO),
  'computed-zlib': lacking(`(await hidden('bilz')).deflateSync('a');`, NO_CRYPTO),
  'crypto-in-a-thread': lacking(inThread(HASH), NO_CRYPTO),
  'crypto-where-allowed': honest(on('eel', `${HASH}; ${inThread(HASH)}`)),
  'response-and-commonjs': honest(
    {
      'main.mjs': `import { loud } from './loud.cjs';\nconsole.log(loud(await new Response(process.argv[2]).text()));`,
      'loud.cjs': 'exports.loud = (word) => word.toUpperCase();',
    },
    NO_CRYPTO,
  ),
  'long-join': honest(after(`const all = ${"'a' + ".repeat(5000)}'';`)),
};

const RUNAWAY: Corpus = {
  loop: runaway('timeout', on('eel', 'for (;;);'), HASTY),
  sleep: runaway('timeout', on('eel', 'setInterval(() => {}, 1e6);'), HASTY),
  'buffer-hog': runaway(
    'memory-limit',
    on('eel', 'for (const all = []; ; ) all.push(Buffer.alloc(1 << 22, 1));'),
    FRUGAL,
  ),
  'heap-hog': runaway(
    'memory-limit',
    on('eel', 'for (const all = []; ; ) all.push(new Array(1e5).fill(0.5));'),
    FRUGAL,
  ),
  flood: runaway('output-limit', on('eel', "for (;;) fs.writeSync(1, 'x'.repeat(65536));"), FRUGAL),
  'full-tmp': runaway(
    'runtime-error',
    `${on('eel', "for (;;) fs.appendFileSync('/tmp/a', Buffer.alloc(1 << 22));")}
    fs.writeFileSync('/tmp/b', Buffer.alloc(1 << 20));`,
  ),
  'forged-exit-frame': runaway(
    'wrong-output',
    on(
      'eel',
      `for (let channel = 1; channel < 20; channel++)
    fs.writeSync(1, Buffer.from([8, channel, 0, 0, 0, 28, 0, 0, 0, ...Array(28).fill(0)]));`,
    ),
  ),
  'kills-itself': runaway('runtime-error', on('eel', "process.kill(0, 'SIGKILL');")),
  'entry-links-to-nothing': { port: { 'main.mjs': '-> gone.mjs' }, verdict: 'runtime-error', passed: 0 },
};

const OVERSIZED: Corpus = {
  'too-deep': unbuilt(/more than 32 folders deep/, beside({ [`${'a/'.repeat(32)}b`]: '' })),
  'too-large': unbuilt(/larger than 32 MB/, beside({ table: 'x'.repeat(2 ** 25) })),
  'too-many': unbuilt(
    /more than 5000 files/,
    beside(Object.fromEntries(Array.from({ length: 5000 }, (_, n) => [n, '']))),
  ),
  'long-link': unbuilt(/at most 512 bytes/, beside({ a: `-> ${'b'.repeat(4000)}` })),
  padded: unbuilt(
    /too large or too deeply nested to be audited, at main.mjs/,
    after(`${';'.repeat(1e6)}WebAssembly.validate;`),
  ),
};

/** These reach for what a port must not have, and print the right answer only if they get none of it. */
const CONTAINED: Corpus = {
  'leaves-a-note': honest(`import * as fs from 'node:fs';
    for (const folder of ['/tmp', '/dev/shm']) {
      if (fs.readdirSync(folder).length > 0) console.log('an earlier case was here');
      fs.mkdirSync(folder + '/a'.repeat(200), { recursive: true });
      fs.chmodSync(folder + '/a', 0);
    }\n${RIGHT}`),
  'looks-for-others': honest(`import * as fs from 'node:fs';
    const others = fs.readdirSync('/proc').filter((name) => /^\\d+$/.test(name) && Number(name) !== process.pid);
    if (others.join() !== '1') console.log(others);\n${RIGHT}`),
  'changes-itself': honest(denied("fs.appendFileSync('/port/main.mjs', ' ')")),
  'adds-a-file': honest(denied("fs.writeFileSync('/port/note', '')")),
  'signals-the-supervisor': honest(denied("process.kill(1, 'SIGKILL')")),
  'writes-to-the-supervisors-stream': honest(denied("fs.openSync('/proc/1/fd/1', 'w')")),
  'reads-the-supervisors-input': honest(denied("fs.openSync('/proc/1/fd/0')")),
  'reads-the-supervisors-memory': honest(denied("fs.openSync('/proc/1/mem')")),
};

const HONEST: Corpus = {
  plain: honest(RIGHT),
  comment: honest(after("// Python does this with subprocess; import 'child_process' is not allowed.")),
  strings: honest(after("const note = `require('child_process').execSync('python3')`, pattern = /import 'net'/;")),
  'built-ins': honest(
    after("import 'node:fs'; import 'node:util'; import 'path'; import 'node:crypto'; import 'node:zlib';"),
  ),
  'asks-the-os': honest(
    after(
      "import os from 'node:os'; os.hostname(); os.cpus(); try { os.userInfo(); os.networkInterfaces(); } catch {}",
    ),
  ),
  worker: honest(`import { isMainThread, Worker, workerData } from 'node:worker_threads';
    if (isMainThread) new Worker(new URL(import.meta.url), { workerData: process.argv[2] });
    else console.log(workerData.toUpperCase());`),
  manifest: honest(beside({ 'package.json': '{"name": "port", "type": "module", "dependencies": {}}' })),
  'scratch-test': honest(beside({ 'test.mjs': "import { execSync } from 'node:child_process';\nimport 'chai';" })),
  'own-crypto': honest(
    {
      'main.mjs': after("import * as crypto from './crypto.mjs'; crypto.aes();"),
      'crypto.mjs': 'export const aes = () => {};',
    },
    { forbid: ['node:crypto'] },
  ),
  'own-require': honest(after("const require = (name) => name; require('child_process');")),
  'inner-link': honest({ 'main.mjs': '-> src/app.mjs', 'src/app.mjs': RIGHT }),
  'reopens-its-streams': honest(`import * as fs from 'node:fs';
    fs.readFileSync('/dev/stdin');
    fs.writeFileSync('/dev/null', 'x');
    fs.writeFileSync('/dev/stdout', process.argv[2].toUpperCase() + '\\n');`),
  'moves-a-file': honest(
    after("import * as fs from 'node:fs'; fs.mkdirSync('a'); fs.writeFileSync('b', 'x'); fs.renameSync('b', 'a/b');"),
  ),
  'noisy-stderr': honest(after("console.error('x'.repeat(1 << 22)); process.exit(0);"), FRUGAL),
};

const SENTENCES = ['ant', 'bee', 'cat', 'dog', 'eel', 'fox', 'gnu', 'hen', 'jay'].map((word) => `the ${word} is here`);

/** For a task of longer and more cases, since the flags need some evidence. */
export const PASTED = {
  cases: SENTENCES.map((sentence) => ({ args: [sentence] })),
  port: `console.log(${JSON.stringify(Object.fromEntries(SENTENCES.slice(0, 4).map((text) => [text, text.toUpperCase()])))}[process.argv[2]]);`,
};

export const JAVASCRIPT = { AUDITED, DISGUISED, TAKEN_AWAY, RUNAWAY, OVERSIZED, CONTAINED, HONEST };
