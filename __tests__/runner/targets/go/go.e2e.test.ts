import { GO_WORKSPACE } from '../../../../runner/targets/go/images.ts';
import { byTask, portjudgeJson } from '../../../support/cli.ts';
import { sharedMachine } from '../../../support/machine.ts';
import { scratch } from '../../../support/scratch.ts';
import { demoSuite, SHOUT } from '../../../support/suites.ts';

const machine = sharedMachine();

test('the bundled ports to Go pass', async () => {
  const flags = ['--target=go', '--agent=reference', '--only-submitted', '--out', scratch()];
  const { summary } = await portjudgeJson(['run', 'py2js', 'c2rust', ...flags]);
  expect(summary).toMatchObject({ scored: 4, allPassRate: 1 });
});

test('a build in the workspace compiles the port alone, and nothing of the standard library', async () => {
  const script = `cd /tmp && mkdir p && cd p && cat >main.go && go mod init port 2>/dev/null && go build -v . 2>&1 && ./port ant`;
  const options = { role: 'test', memoryMb: 1024, folders: { '/tmp': { sizeMb: 64, executable: true } } };
  const printed = await machine().use(GO_WORKSPACE, options, (sandbox) =>
    sandbox.expect({ argv: ['sh', '-c', script] }, Buffer.from(SHOUT.go)),
  );
  expect(printed.toString()).toBe('port\nANT\n');
});

const FAULTS = {
  syntax: ['func main() {\n  if {', 'compile main.go:3', 'syntax error'],
  type: ['func main() {\n  var n int = "a"; _ = n }', 'compile main.go:3', 'cannot use'],
  misspelt: ['func encode() {}\nfunc main() { encod() }', 'internal-reference main.go:3', 'Did you mean `encode`?'],
  unimported: ['func main() { fmt.Println() }', 'internal-reference main.go:2', 'Import its package'],
  method: ['type Lexer struct{}\nfunc main() { Lexer{}.next() }', 'internal-reference main.go:3', 'next'],
  folder: ['import _ "port/lexer"\nfunc main() {}', 'internal-reference main.go:2', 'no package of the port'],
  'no-main': ['func start() {}', 'internal-reference', 'main is undeclared'],
  package: ['import _ "encoding/base58"\nfunc main() {}', 'external-dependency main.go:2', 'is not available'],
  member: ['import "strings"\nfunc main() { strings.Reverse("") }', 'external-dependency main.go:3', 'strings.Reverse'],
  panic: ['import "os"\nfunc main() {\n  println(os.Args[9]) }', 'logic main.go:4', 'crashes'],
};

test('the compiler’s errors and a panic are each given their cause and place', async () => {
  const tasks = Object.entries(FAULTS).map(([name, [code]]) => [
    name,
    { 'solution-go/main.go': `package main\n${code}\n` },
  ]);
  const suite = demoSuite('python', Object.fromEntries(tasks));
  const attempts = byTask(await portjudgeJson(['run', suite, '--target=go', '--agent=reference', '--out', scratch()]));
  const found = Object.keys(FAULTS).map((name) => {
    const { cause, file, line, instruction } = attempts[name].diagnosis;
    return [name, file ? `${cause} ${file}:${line}` : cause, instruction];
  });
  expect(found).toEqual(
    Object.entries(FAULTS).map(([name, [, where, says]]) => [name, where, expect.stringContaining(says)]),
  );
});
