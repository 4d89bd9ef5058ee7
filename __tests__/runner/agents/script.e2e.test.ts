import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../support/suites.ts';

async function runScript(suite, script, ...flags) {
  const folder = scratch({ 'agent.sh': script });
  const args = [
    'run',
    suite,
    '--agent',
    'script',
    '--script',
    join(folder, 'agent.sh'),
    '--out',
    join(folder, 'run'),
    ...flags,
  ];
  const results = await portjudgeJson(args);
  const read = (name, attempt = 1) => readFileSync(join(folder, `run/attempts/demo/lib/task/${attempt}`, name), 'utf8');
  return { args, results, read };
}

test('the workspace holds the brief and nothing hidden, and `check` judges the visible cases', async () => {
  const suite = demoSuite('python', {
    task: {
      'spec.md': 'Shout the word.',
      'cases.jsonl': [...WORDS, { args: ['hush-hush'] }],
      'solution/main.mjs': '// hush-hush',
    },
  });
  const script = `cat /task/TASK.md /task/examples.jsonl
echo "files: $(cd /task && echo *)"
echo "leaks: $(grep -rIil 'hush[-]hush' /task /tmp /opt /home /dev/shm /proc/self/environ | wc -l)"
check; echo "empty: $?"
echo 'console.log(process.argv[2])' > /task/port/main.mjs
check; echo "wrong: $?"
echo '${SHOUT.javascript.trim()}' > /task/port/main.mjs
check; echo "right: $?"
`;
  const { results, read } = await runScript(suite, `\uFEFF${script.replaceAll('\n', '\r\n')}`);
  expect(results.attempts[0]).toMatchObject({ verdict: 'pass', passed: 3, ending: 'finished' });
  const log = read('agent.log');
  const { stdout: brief } = await portjudge(['show', suite, '--only', 'demo/lib/task']);
  expect(brief).toMatch(/## Rules[^]*Shout the word\.[^]*sys\.argv\[1\]\.upper/);
  expect(log).toContain(`${brief}\n{"args":["ant"],"stdin":"","stdout":"ANT\\n"}\n`);
  expect(log).not.toMatch(/\b(eel|fox|hush)\b/i);
  expect(log).toContain('files: TASK.md driver.py examples.jsonl port\nleaks: 0\n');
  expect(log).toMatch(/no main\.mjs[^]*empty: 1[^]*expected {2}ANT\\n[^]*wrong: 1[^]*4 of 4 examples pass\.\nright: 0/);
  expect(read('port/main.mjs')).toBe(SHOUT.javascript);
});

test('an agent can build with Cargo, and its build products stay behind', async () => {
  const script = `set -e; cd /task/port; cargo init --name shout --vcs none -q; echo '${SHOUT.rust}' > src/main.rs; cargo run -q -- hi; check`;
  const { results, read } = await runScript(demoSuite('c', { task: {} }), script);
  expect(results.attempts[0]).toMatchObject({ verdict: 'pass', ending: 'finished' });
  expect(read('agent.log')).toMatch(/^HI\n[^]*4 of 4/);
  expect(() => read('port/target/CACHEDIR.TAG')).toThrow('ENOENT');
});

test('attempts are separate, the files so far are judged whatever the ending, and the same command resumes', async () => {
  const script = `[ -e /tmp/seen ] && exit; touch /tmp/seen
echo '${SHOUT.javascript.trim()}' > /task/port/main.mjs
case $PORTJUDGE_ATTEMPT in 1) exit 7;; 2) sleep 600;; 3) rm -r /task/port;; esac`;
  const { args, results } = await runScript(
    demoSuite('python', { task: {} }),
    script,
    '--attempts',
    '3',
    '--agent-timeout',
    '3',
  );
  expect(results.attempts.map(({ attempt, verdict, ending }) => [attempt, verdict, ending])).toEqual([
    [1, 'pass', 'crashed'],
    [2, 'pass', 'agent-timeout'],
    [3, 'no-submission', 'finished'],
  ]);
  expect(await portjudgeJson(args)).toEqual({ ...results, summary: { ...results.summary, reused: 3 } });
  expect((await portjudgeJson([...args, '--attempts', '1', '--fresh'])).summary).toMatchObject({
    attempts: 1,
    reused: 0,
  });
});
