import fc from 'fast-check';
import type { Sources } from '../../../support/inline-port.ts';
import { findings } from '../../judge/audit/findings.ts';

const main = (code: string) => `package main\n${code}\n`;
const EXEC = main('import "os/exec"');

test.each<[string | Sources, string]>([
  [main('import (\n"fmt"\nrun "os/exec"\n)'), 'process main.go:4'],
  [main('import "os/\\x65xec"'), 'process main.go:2'],
  [main('import /* " */ `os/exec`'), 'process main.go:2'],
  [`\uFEFF${main('import "os/exec"').replaceAll('\n', '\r\n')}`, 'process main.go:2'],
  [main('import o "os"\nvar f = o.\nStartProcess'), 'process main.go:4'],
  [main('import . "syscall"\nvar f = ForkExec'), 'process main.go:3'],
  [main('import "net"\nfunc f(all ...net.Dialer) {}'), 'network main.go:3'],
  [main('import "net/http/httptest"'), 'network main.go:2'],
  [main('import "plugin"'), 'native-code main.go:2'],
  [main('import _ "unsafe"\n//go:linkname now time.now'), 'native-code main.go:3'],
  [main('import "github.com/a/base58"'), 'package main.go:2'],
  [{ 'main.go': main(''), 'go.mod': 'module a\n\nrequire (\n\tb.c/d v1.0.0 // indirect\n)' }, 'package go.mod:4'],
  [{ 'main.go': main(''), 'go.mod': 'module a\nreplace b.c/d => ./d' }, 'package go.mod:2'],
  [{ 'main.go': main(''), 'vendor/b.c/d/d.go': '' }, 'package vendor/b.c/d'],
  [{ 'main.go': main(''), 'blob.syso': '' }, 'native-code blob.syso'],
  [{ 'main.go': main('import "x.y/z/a"'), 'go.mod': 'module "x.y/z"', 'a/a.go': EXEC }, 'process a/a.go:2'],
  [
    { 'main.go': main('import "port/a"'), a: '-> b', 'b/b.go': '-> ../code.txt', 'code.txt': EXEC },
    'process code.txt:2',
  ],
  [{ 'main.go': main('import "port/target"'), target: '-> /usr/lib/go/src/crypto/md5' }, 'escape main.go:2'],
  [{ 'main.go': EXEC, 'go.mod': 'module os' }, 'process main.go:2'],
  [{ 'main.go': main(''), 'a.go': `${EXEC}//go:build ignore` }, 'process a.go:2'],
  [{ 'main.go': main(''), 'a.go': `/*\n//go:build ignore\n*/ ${EXEC}` }, 'process a.go:4'],
  [{ 'main.go': main(''), 'a.go': `//go:build ignore || linux\n${EXEC}` }, 'process a.go:3'],
  [{ 'main.go': main(''), 'windows.go': EXEC }, 'process windows.go:2'],
])('%j breaks a rule', async (sources, expected) => expect(await findings('go', sources)).toBe(expected));

test.each<string | Sources>([
  main('// import "os/exec"\nvar a, b, c = `import "os/exec"`, \'"\', "\\"import \\"C\\""'),
  main('import ("net"; "net/netip"; "os"; "unsafe")\nvar _, _ = net.ParseIP, os.Exit\nvar _ = own.net.Dial'),
  main('import "lexer"'),
  { 'main.go': main('import "github.com/me/mine/lexer"'), 'lexer/lexer.go': '' },
  { 'main.go': main(''), 'go.mod': 'module a // require b\ngo 1.22\nrequire ()\nrequire (\n)\n' },
  { 'main.go': main(''), 'a_test.go': EXEC, '_a.go': EXEC, 'a_windows.go': EXEC, 'tools/a.go': EXEC, 'tools/a.s': '' },
])('%j breaks none', async (sources) => expect(await findings('go', sources)).toBe(''));

test.each([
  ['crypto', 'import "crypto/sha256"', 'package main.go:2'],
  ['crypto/*', 'import "crypto/sha256"', 'package main.go:2'],
  ['encoding/csv', 'import "encoding/csv"', 'package main.go:2'],
  ['encoding/csv', 'import "encoding/hex"', ''],
  ['math/big.Rat', 'import "math/big"\nvar r big.Rat', 'package main.go:3'],
  ['math/big.Rat', 'import "math/big"\nvar n big.Int', ''],
])('forbidding %s: %j', async (entry, code, expected) =>
  expect(await findings('go', main(code), [entry])).toBe(expected),
);

test('no jumble of tokens throws, or hides an import before it', async () => {
  const words = fc.constantFrom(...'import ( ) . " ` \' \\ /* // "\\U99999999" a func \n \0 😀'.split(' '));
  const property = fc.asyncProperty(fc.array(words, { maxLength: 30 }), async (parts) => {
    expect(await findings('go', EXEC + parts.join(' '))).toContain('process main.go:2');
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});
