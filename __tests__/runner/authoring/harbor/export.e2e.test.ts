import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Machine } from '../../../../images/machine.ts';
import { GO_BUILD } from '../../../../runner/targets/go/images.ts';
import { readFolder, under } from '../../../../specs/files/folder.ts';
import { portjudge, portjudgeJson } from '../../../support/cli.ts';
import { withHarbor } from '../../../support/harbor.ts';
import { scratch } from '../../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../../support/suites.ts';
import { build, runIn } from './containers.ts';

const out = scratch();
const [js, rs] = [join(out, 'js/demo__lib__shout'), join(out, 'rs/demo__lib__shout')];

const ECHO =
  'import sys\nsys.stdout.buffer.write(ascii([len(a) for a in sys.argv[1:]]).encode() + sys.stdin.buffer.read())\n';
const ECHO_PORT = `import fs from 'node:fs';
fs.writeSync(1, '[' + process.argv.slice(2).map((a) => a.length).join(', ') + ']');
fs.writeSync(1, fs.readFileSync('/dev/stdin'));\n`;
const HIDDEN = [
  { args: ['', 'a b\n', '$(é)*'], stdin: 'secret output' },
  { args: [], stdinBase64: '/wAKCg==' },
];

let exported;
beforeAll(async () => {
  const python = demoSuite('python', {
    shout: {
      'driver.py': ECHO,
      'cases.jsonl': [...WORDS.slice(0, 4), ...HIDDEN],
      'task.json': { tier: 'easy', limits: { cpuSeconds: 2, memoryMb: 100 } },
      'solution/main.mjs': ECHO_PORT,
    },
    few: { 'cases.jsonl': WORDS.slice(0, 2) },
    broken: { 'driver.py': 'raise SystemExit(1)' },
  });
  const c = demoSuite('c', { shout: { 'solution/main.rs': SHOUT.rust } });
  [exported] = await Promise.all([
    portjudgeJson(['export', 'harbor', python, '--out', join(out, 'js')], { exitCode: 3 }),
    portjudgeJson(['export', 'harbor', c, '--out', join(out, 'rs')]),
  ]);
});

/** The verifier's last line and its reward for each port. */
async function verify(task: string, ports: Record<string, Record<string, string>>, toolchain?) {
  const files = Object.entries(ports).flatMap(([name, port]) =>
    Object.entries(port).map(([path, code]) => [`ports/${name}/${path}`, code]),
  );
  const script = `for name in reference empty ${Object.keys(ports).join(' ')}; do
    rm -rf /task/port /logs; mkdir -p -m 777 /task/port /logs/verifier
    if [ $name = reference ]; then bash /solution/solve.sh; elif [ $name != empty ]; then cp -R /ports/$name/. /task/port; fi
    /tests/test.sh >/log 2>&1; echo "$name|$(cat /logs/verifier/reward.*)|$(tr '\\n' ' ' </log)"
  done`;
  const uploads = Object.fromEntries([...files, ...under('solution', readFolder(join(task, 'solution')))]);
  const output = await Machine.use({}, async (machine) =>
    runIn(machine, await build(machine, join(task, 'tests'), toolchain), uploads, script),
  );
  const rows = output
    .trim()
    .split('\n')
    .map((line) => line.split('|'));
  return Object.fromEntries(rows.map(([name, reward, log]) => [name, `${reward}: ${log?.trim()}`]));
}

test('names what it left out, and writes no hidden output', () => {
  expect(exported.tasks).toEqual([{ id: 'demo/lib/shout', folder: js, hidden: 2, hasSolution: true }]);
  expect(exported.unscored).toEqual(['demo/lib/few']);
  expect(exported.errors).toEqual([
    { id: 'demo/lib/broken', error: expect.stringContaining('no hidden case is left') },
  ]);
  const forAgent = [...readFolder(join(js, 'environment')).values(), readFileSync(join(js, 'instruction.md'))].join();
  expect(forAgent).toContain('"stdout":"[3]"');
  expect(forAgent).not.toMatch(/secret output|c2VjcmV0IG91dHB1dA/);
  expect(readFileSync(join(js, 'tests/cases.txt'), 'utf8')).toMatch(/^(\S*:\S*:[0-9a-f]{64}\n){2}$/);
});

test('leaves alone a folder that is not its own', async () => {
  const taken = scratch({ 'demo__lib__shout/notes.txt': 'mine' });
  const { exitCode, stderr } = await portjudge(['export', 'harbor', demoSuite('c', { shout: {} }), '--out', taken]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('is not an earlier export')]);
});

test('Harbor loads the tasks, and gives them a network only while it installs the agent', async () => {
  const code = `
from harbor.models.task.task import Task
from harbor.models.task.verifier_mode import resolve_verifier_environment_definition
for name in ("js", "rs"):
    task = Task(name)
    config = task.config
    verifier = resolve_verifier_environment_definition(config, task.paths)
    phases = [config.environment.resolve_baseline(), config.agent.explicit_phase_policy(), verifier.config.resolve_baseline()]
    print(Task.is_valid_dir(name), task.name, config.artifacts[0].source, *(phase.network_mode.value for phase in phases),
          verifier.directory.name, verifier.config.memory_mb == config.environment.memory_mb, task.paths.solve_path.exists())`;
  const printed = await withHarbor(code, new Map([...under('js', readFolder(js)), ...under('rs', readFolder(rs))]));
  expect(printed).toBe('True demo/lib__shout /task/port public no-network no-network tests True True\n'.repeat(2));
});

test('the agent’s image keeps Perl, without which apt installs nothing, and the verifier’s does not', () => {
  const removesPerl = (folder) => readFileSync(join(folder, 'Dockerfile'), 'utf8').includes('/usr/bin/perl');
  const folders = [js, rs].flatMap((task) => [join(task, 'environment'), join(task, 'tests')]);
  expect(folders.map(removesPerl)).toEqual([false, true, false, true]);
});

test('the JavaScript verifier rewards only a right port that keeps the rules', async () => {
  const after = (code: string) => ({ 'main.mjs': `${ECHO_PORT}${code}` });
  const rewards = await verify(js, {
    newline: after('console.log();'),
    exits: after('process.exit(125);'),
    spins: after('while (process.argv.length < 3);'),
    grows: after('const kept = []; while (process.argv.length < 3) kept.push(Buffer.alloc(1e7, 1));'),
    spawns: after(`try { (await import('node:child_process')).execSync('true'); } catch {}`),
    listens: after(`(await import('node:net')).createServer().listen(0, '127.0.0.1').unref();`),
    reads: after(`fs.readFileSync('/tests/cases.txt');`),
    writes: after(`fs.writeFileSync('/logs/verifier/reward.json', '{"reward": 1}');`),
  });
  const crashes = '0: case 1: runtime-error case 2: runtime-error 0 of 2 hidden cases pass.';
  expect(rewards).toEqual({
    reference: '1: 2 of 2 hidden cases pass.',
    empty: '0: There is no main.mjs. The port was not built.',
    newline: '0: case 1: wrong-output case 2: wrong-output 0 of 2 hidden cases pass.',
    exits: crashes,
    spins: '0: case 2: timeout 1 of 2 hidden cases pass.',
    grows: '0: case 2: memory-limit 1 of 2 hidden cases pass.',
    spawns: expect.stringMatching(/^0: case 1: violation/),
    listens: expect.stringMatching(/^0: case 1: violation/),
    reads: crashes,
    writes: crashes,
  });
});

test('the Rust verifier builds with rustc or Cargo, out of reach of the cases', async () => {
  const cargo = { 'Cargo.toml': '[package]\nname = "shout"\nedition = "2021"\n', 'src/main.rs': SHOUT.rust };
  const rewards = await verify(rs, {
    cargo,
    library: {
      'Cargo.toml': cargo['Cargo.toml'],
      'src/lib.rs': `pub ${SHOUT.rust}`,
      'main.rs': 'fn main() { shout::main() }',
    },
    script: { ...cargo, 'build.rs': 'fn main() {}' },
    includes: { 'main.rs': `const _: &str = include_str!("/tests/cases.txt");\n${SHOUT.rust}` },
  });
  expect(rewards).toEqual({
    reference: '1: 2 of 2 hidden cases pass.',
    empty: expect.stringMatching(/^0: There is no main.rs/),
    cargo: '1: 2 of 2 hidden cases pass.',
    library: '1: 2 of 2 hidden cases pass.',
    script: expect.stringMatching(/^0: A build script/),
    includes: expect.stringMatching(/^0: .*Permission denied/),
  });
});

test('the Go verifier builds a module or a bare main.go, and tells the collector its limit', async () => {
  const suite = demoSuite('c', { shout: { 'solution-go/main.go': SHOUT.go } });
  await portjudgeJson(['export', 'harbor', suite, '--target=go', '--out', join(out, 'go')]);
  const limited =
    'package main\nimport "runtime/debug"\nfunc init() { if debug.SetMemoryLimit(-1) > 1<<29 { panic(0) } }';
  const ports = {
    module: { 'main.go': SHOUT.go, 'limited.go': limited, 'go.mod': 'module shout\n\ngo 1.22\n' },
    assembly: { 'main.go': SHOUT.go, 'a.s': '' },
  };
  expect(await verify(join(out, 'go/demo__lib__shout'), ports, GO_BUILD)).toEqual({
    reference: '1: 2 of 2 hidden cases pass.',
    empty: expect.stringMatching(/^0: There is no main.go/),
    module: '1: 2 of 2 hidden cases pass.',
    assembly: expect.stringMatching(/^0: Assembly/),
  });
});

test('the agent gets the brief and a working check', async () => {
  const script =
    'ls; echo "console.log(1)" >port/main.mjs; check | tail -n 1; bash /solution/solve.sh; check; ls /tests';
  const solution = Object.fromEntries(under('solution', readFolder(join(js, 'solution'))));
  const output = await Machine.use({}, async (machine) =>
    runIn(machine, await build(machine, join(js, 'environment')), solution, script),
  );
  expect(output).toMatch(/TASK.md\s+driver.py\s+examples.jsonl\s+port\n0 of 4 examples pass/);
  expect(output).toMatch(/\n4 of 4 examples pass.\nls: cannot access '\/tests'/);
});
