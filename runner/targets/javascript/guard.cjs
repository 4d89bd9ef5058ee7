// Node loads this before a port, in each of its threads. It takes away what the audit finds only when it is named plainly:
// WebAssembly, and the modules that the task forbids.
'use strict';

const vm = require('node:vm');
const threads = require('node:worker_threads');

/** These can be emptied without harm, since Node does not use them to run a program. The value lists their globals. */
const REMOVABLE = {
  crypto: ['crypto', 'Crypto', 'CryptoKey', 'SubtleCrypto'],
  zlib: ['CompressionStream', 'DecompressionStream'],
  url: [],
  punycode: [],
  querystring: [],
};

const forbidden = (threads.getEnvironmentData(__filename) ?? process.env.PORTJUDGE_FORBID ?? '')
  .split(' ')
  .filter((name) => Object.hasOwn(REMOVABLE, name));

// Node's `Response` and `Headers` start to compile an HTTP parser as they load, so their loader gets a stand-in that never answers.
const INERT = { compile: () => new Promise(() => {}) };
Object.defineProperty(globalThis, 'WebAssembly', {
  get: () => (new Error().stack?.split('\n', 3)[2]?.includes('node:internal/deps/undici') ? INERT : undefined),
});

// Each new context has a WebAssembly of its own.
const { runInContext } = vm.Script.prototype;
const deletion = new vm.Script('delete globalThis.WebAssembly');
const { createContext } = vm;
vm.createContext = (...given) => {
  const context = createContext(...given);
  runInContext.call(deletion, context);
  return context;
};
vm.Script.prototype.runInContext = function (context, options) {
  runInContext.call(deletion, context);
  return runInContext.call(this, context, options);
};

// A thread that is given flags of its own would start without this file.
threads.Worker = new Proxy(threads.Worker, {
  construct(Worker, [file, options], subclass) {
    threads.setEnvironmentData(__filename, forbidden.join(' '));
    const execArgv = [`--require=${__filename}`, '--no-addons', ...(options?.execArgv ?? [])];
    return Reflect.construct(Worker, [file, { ...options, execArgv }], subclass);
  },
});
threads.Worker.prototype.constructor = threads.Worker;

for (const name of forbidden) {
  const refuse = function () {
    throw new Error(`This task forbids node:${name}.`);
  };
  const exported = require(`node:${name}`);
  // A property that cannot be replaced, such as `crypto.subtle`, loses its methods.
  const empty = (object) => {
    for (const [key, { configurable, enumerable }] of Object.entries(Object.getOwnPropertyDescriptors(object))) {
      // Node 24's `Response` asks for the names of the hashes as it loads.
      if (configurable && key !== 'getHashes') Object.defineProperty(object, key, { value: refuse, enumerable });
    }
  };
  const { webcrypto, subtle } = exported;
  for (const api of [webcrypto, subtle].filter(Boolean)) empty(Object.getPrototypeOf(api));
  empty(exported);
  for (const global of REMOVABLE[name]) delete globalThis[global];
  const { binding } = process;
  process.binding = (wanted) => (String(wanted) === name ? refuse() : binding(String(wanted)));
}
