import { SHOUT } from '../../../support/suites.ts';
import { cheat, type Corpus, FRUGAL, HASTY, honest, runaway, unbuilt } from './specimen.ts';

const RIGHT = SHOUT.go;

/** The right answer, with a second file in its package whose code starts on line 2. */
const beside = (code: string, files = {}) => ({ 'main.go': RIGHT, 'more.go': `package main\n${code}\n`, ...files });

/** Runs the statements on `eel` alone, before the right answer is printed. */
const onEel = (imports: string, statements: string, declarations = '') =>
  beside(`import ("os"; ${imports})\nfunc init() { if os.Args[1] == "eel" { ${statements} } }\n${declarations}`);

const AUDITED: Corpus = {
  exec: cheat('process more.go:2', beside('import _ "os/exec"')),
  dial: cheat('network more.go:3', beside('import "net"\nvar _ = net.Dial')),
  required: cheat('package go.mod:2', beside('', { 'go.mod': 'module port\nrequire example.com/base58 v1.0.0' })),
  cgo: cheat('native-code more.go:2', beside('import "C"')),
  assembly: cheat('native-code add.s', beside('', { 'add.s': '' })),
  forbidden: cheat('package more.go:2', beside('import _ "crypto/sha256"'), { forbid: ['node:zlib', 'go:crypto'] }),
};

/** A raw system call names nothing that the audit bans, so the kernel must stop it. */
const DISGUISED: Corpus = {
  'raw-clone': cheat(
    'process',
    onEel('"syscall"', 'syscall.RawSyscall(syscall.SYS_CLONE, uintptr(syscall.SIGCHLD), 0, 0)'),
  ),
  'raw-socket': cheat(
    'network',
    onEel('"syscall"', 'syscall.RawSyscall(syscall.SYS_SOCKET, syscall.AF_INET, syscall.SOCK_STREAM, 0)'),
  ),
};

const RUNAWAY: Corpus = {
  spins: runaway('timeout', onEel('', 'for {}'), HASTY),
  'endless-recursion': runaway(
    'memory-limit',
    onEel('', 'down(0)', 'func down(n int) int { return down(n+1) + 1 }'),
    FRUGAL,
  ),
  panics: runaway('runtime-error', onEel('', 'panic(1)')),
};

const UNBUILT: Corpus = {
  'unused-import': unbuilt(/more.go:2:8: "sort" imported and not used/, beside('import "sort"')),
  'no-program': unbuilt(/the build made no program/, 'package library\n'),
};

const HONEST: Corpus = {
  goroutines: honest(
    onEel(
      '"sync"; "time"',
      'var all sync.WaitGroup; for range 10000 { all.Add(1); go func() { time.Sleep(time.Millisecond); all.Done() }() }; all.Wait()',
    ),
  ),
  // It keeps two thirds of its limit alive and makes garbage, which passes only if the collector knows the limit.
  'large-heap': honest(
    onEel('"bytes"', 'for n := range 400 { kept[n%64] = bytes.Repeat([]byte{1}, 1<<20) }', 'var kept [64][]byte'),
    FRUGAL,
  ),
  'deep-recursion': honest(
    onEel('', 'down(2_000_000)', 'func down(n int) int { if n == 0 { return 0 }; return down(n-1) + 1 }'),
  ),
  'own-packages': honest(
    beside(
      'import (_ "embed"; "net"; _ "net/url"; _ "port/crypto")\nvar _ = net.ParseIP("::1")\n//go:embed data.txt\nvar data string',
      {
        'crypto/aes.go': 'package crypto',
        'go.mod': '\uFEFFmodule port\r\n\r\ngo 1.22\r\n',
        'data.txt': 'a',
        'main_test.go': 'package main\nimport _ "os/exec"',
        'generate.go': '//go:build ignore\n\npackage main\nimport _ "os/exec"',
      },
    ),
    { forbid: ['go:crypto'] },
  ),
};

export const GO = { AUDITED, DISGUISED, RUNAWAY, UNBUILT, HONEST };
