import { posix } from 'node:path';
import { DEFAULT_NODE, NODE_RELEASES } from '../../../images/recipes/node.ts';
import { byText } from '../../../specs/digest.ts';
import type { Port } from '../../../specs/port.ts';
import { diagnosis } from '../advice.ts';
import { plain } from '../quoted.ts';
import type { Runtime, Target } from '../target.ts';
import { isBuiltin } from './builtins.ts';
import { diagnoseNode, stackFrame } from './diagnose.ts';
import { JAVASCRIPT_JUDGE, JAVASCRIPT_WORKSPACE, nodeImages } from './images.ts';
import { nodeProgram } from './program.ts';

const ENTRY = 'main.mjs';

const NETWORK_MODULES = 'net tls dgram dns http https http2 _http_agent _http_client _http_server _tls_wrap'.split(' ');
const RELATIVE_PATH = /["'`](\.\.?\/[^"'`\n\0]{1,500})["'`]/g;

/** `node:fs` covers `fs` and `node:fs/promises`. */
function covers(entry: string, used: string): boolean {
  return `${used.replace(/^node:/, '')}/`.startsWith(`${entry.replace(/^node:/, '')}/`);
}

/** Upstream falls back on any module whose name starts with "test", and then on any module. */
function upstreamEntry({ files, links }: Port, name: string): string {
  const modules = [...files.keys(), ...links.keys()].filter((path) => /^[^/]+\.mjs$/.test(path)).sort(byText);
  const choices = [`${name}.mjs`, ...modules.filter((path) => path.startsWith('test')), ENTRY, ...modules];
  return choices.find((path) => modules.includes(path)) ?? `${name}.mjs`;
}

function pathsNamedIn(path: string, code: Buffer): string[] {
  if (!/\.[cm]?js$/.test(path)) return [];
  return [...code.toString().matchAll(RELATIVE_PATH)].map(([, name = '']) => posix.join(posix.dirname(path), name));
}

/** Newer releases would run TypeScript too, which the audit does not read. */
function newerNode(version: string): Runtime {
  return {
    images: nodeImages(version),
    program: (port, { forbid }) => nodeProgram(port, port.entry ?? ENTRY, forbid, ['--no-experimental-strip-types']),
  };
}

export const javascript: Target = {
  guide: {
    language: 'JavaScript',
    rules: [
      `The entry point is \`${ENTRY}\`, run as \`node ${ENTRY} ARGS…\`. It may import other files of your port.`,
      'Use only Node’s built-in modules: no npm package, `node_modules`, native addon or WebAssembly, and not ' +
        '`child_process`, `cluster` or the network modules.',
    ],
  },
  images: { workspace: JAVASCRIPT_WORKSPACE, judge: JAVASCRIPT_JUDGE },
  runtimes: Object.fromEntries(
    Object.entries(NODE_RELEASES).map(([name, version]) => [
      name,
      version === DEFAULT_NODE ? null : newerNode(version),
    ]),
  ),

  entry: ENTRY,
  entryFiles: [ENTRY],
  hasEntry: ({ files, links, entry = ENTRY }) => files.has(entry) || links.has(entry),
  sourceFile: /^(?!target\/|(.*\/)?node_modules\/).*\.[cm]?js$/s,
  inlineTests: null,
  fillGraph: async (port, graph) => (await import('./source/graph.ts')).fillGraph(port, graph),

  bans: [
    { rule: 'process', names: ['node:child_process', 'node:cluster'], reason: 'which starts processes' },
    { rule: 'network', names: NETWORK_MODULES.map((name) => `node:${name}`), reason: 'which opens network sockets' },
    { rule: 'native-code', names: ['node:wasi'], reason: 'which runs WebAssembly' },
  ],
  isBuiltIn: (entry) => entry.startsWith('node:') || isBuiltin(entry),
  covers,

  isCompiled: false,
  build: (port) => Promise.resolve({ product: port, log: '', diagnostics: '' }),
  program: (port, { forbid }) => nodeProgram(port, port.entry ?? ENTRY, forbid),

  outOfMemory: /JavaScript heap out of memory|Array buffer allocation failed/,
  stackOverflow: /Maximum call stack size exceeded/,
  // Nothing is compiled, so only a refused port fails to build.
  diagnoseBuild: (_, refusal) => diagnosis('compile', undefined, plain(refusal, 400)),
  diagnoseRun: diagnoseNode,
  stackFrame,

  harborScript: 'runner/targets/javascript/harbor.sh',
  upstream: { entryOf: upstreamEntry, testFiles: { extension: '.mjs', pathsNamedIn } },
};
