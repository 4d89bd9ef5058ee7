import type { Execution } from '../../../images/sandbox/command.ts';
import type { Port } from '../../../specs/port.ts';
import { compile, COMPILED_PROGRAM, type Compilation } from '../compile.ts';
import type { Target } from '../target.ts';
import { diagnoseBuild, stackFrame } from './diagnose.ts';
import { fillGraph } from './graph.ts';
import { GO_BUILD, GO_JUDGE, GO_WORKSPACE } from './images.ts';
import { DEFAULT_MODULE, isStandard } from './module.ts';

const ENTRY = 'main.go';
const OUTPUT = '/tmp/main';

const BUILD_SCRIPT = [
  // Go takes neither an empty go.mod nor one with a byte order mark.
  `[ -s go.mod ] || { rm -f go.mod; go mod init ${DEFAULT_MODULE} 2>/dev/null; }`,
  `sed -i '1s/^\\xEF\\xBB\\xBF//' go.mod`,
  // On a host with many cores the compiler would start more threads than its container allows.
  `GOMAXPROCS=2 exec go build -mod=readonly -ldflags='-s -w' -o ${OUTPUT} .`,
].join('\n');

/**
 * Left alone, the collector lets the heap grow to twice what is live, and a port that fits its limit would be killed.
 * One thread of Go code keeps a case's CPU time the same on any number of cores.
 */
function runtimeSettings(memoryMb: number): Record<string, string> {
  return { GOMEMLIMIT: `${Math.floor(memoryMb * 1024 * 0.8)}KiB`, GOMAXPROCS: '1' };
}

function readOutput({ stderr }: Execution): ReturnType<Compilation['readOutput']> {
  return { log: stderr.toString(), diagnostics: stderr.toString(), executable: OUTPUT };
}

/** `crypto` covers `crypto/sha256`, and `math/big.Rat` one member. `net.Dial*` covers the members that start so. */
function covers(entry: string, used: string): boolean {
  const path = entry.replace(/\/(\*|\.\.\.)$/, '');
  return path.endsWith('*') ? used.startsWith(path.slice(0, -1)) : `${used}/`.startsWith(`${path}/`);
}

function has({ files, links }: Port, path: string): boolean {
  return files.has(path) || links.has(path);
}

export const go: Target = {
  guide: {
    language: 'Go',
    rules: [
      `The entry point is \`${ENTRY}\`, built with \`go build\` along with the other files of its folder. A \`go.mod\` is ` +
        `optional and must require nothing; without one the module is named \`${DEFAULT_MODULE}\`.`,
      'Use only the standard library: no other module, `vendor/`, cgo, assembly, `//go:linkname` or `plugin`, and not ' +
        '`os/exec`, `net/http` or the sockets of `net`. A ban on a package covers those below it.',
    ],
  },
  images: { workspace: GO_WORKSPACE, judge: GO_JUDGE, build: GO_BUILD },

  entry: ENTRY,
  entryFiles: [ENTRY],
  hasEntry: (port) => has(port, port.entry ?? ENTRY),
  sourceFile: /\.go$/,
  inlineTests: null,
  fillGraph: (port, graph) => Promise.resolve(fillGraph(port, graph)),

  bans: [
    {
      rule: 'process',
      names: ['os/exec', 'os.StartProcess', 'syscall.Exec', 'syscall.ForkExec', 'syscall.StartProcess'],
      reason: 'which starts processes',
    },
    {
      rule: 'network',
      names: [
        ...['net/http', 'net/rpc', 'net/smtp', 'crypto/tls', 'log/syslog', 'syscall.Socket'],
        ...['Dial*', 'Listen*', 'Lookup*', 'Resolver', 'DefaultResolver'].map((member) => `net.${member}`),
      ],
      reason: 'which opens network sockets',
    },
    { rule: 'native-code', names: ['plugin', 'runtime/cgo'], reason: 'which loads native code' },
  ],
  isBuiltIn: (entry) => isStandard(entry.split('.', 1)[0] ?? ''),
  covers,

  isCompiled: true,
  build: (port, sandboxes, task) =>
    compile(port, { image: GO_BUILD, argv: ['sh', '-c', BUILD_SCRIPT], task, readOutput }, sandboxes),
  program: (_, { limits }) => ({ argv: [COMPILED_PROGRAM], env: runtimeSettings(limits.memoryMb) }),

  outOfMemory: /^fatal error: (runtime: )?(out of memory|cannot allocate memory)/m,
  stackOverflow: /^fatal error: stack overflow$/m,
  diagnoseBuild,
  // A broken reference stops the build, so none is left to find at run time.
  diagnoseRun: () => undefined,
  stackFrame,

  harborScript: 'runner/targets/go/harbor.sh',
  upstream: { entryOf: (port, task) => (has(port, `${task}.go`) ? `${task}.go` : undefined), testFiles: null },
};
