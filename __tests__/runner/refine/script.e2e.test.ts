import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Machine } from '../../../images/machine.ts';
import { prepareTask } from '../../../runner/judge/prepare.ts';
import { writePort } from '../../../runner/runs/attempt.ts';
import { JournalFile } from '../../../runner/runs/journal/file.ts';
import { setupOf } from '../../../runner/runs/setup.ts';
import { loadTasks } from '../../../runner/targets/tasks.ts';
import { startModelServer } from '../../support/model-server.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../support/suites.ts';
import { fileWith, runAgent } from '../agents/agent-runs.ts';
import { labelSuite, RIGHT } from '../judge/function/shapes.ts';

/** A script that writes these ports, one a round. */
function scriptOf(...ports: string[]): string {
  const branches = ports.map((port, round) => `${round}) cat > port/main.mjs <<'END'\n${port}\nEND\n;;`);
  return fileWith('agent.sh', `cat FEEDBACK.md\ncase $PORTJUDGE_ROUND in\n${branches.join('\n')}\nesac\n`);
}

/** Runs the rounds alone, on a task that throws when its cases are read. */
async function rounds(suite: string, options, journal = join(scratch(), 'journal.jsonl')) {
  const setup = await setupOf(options);
  const [task] = loadTasks([suite], {});
  return Machine.use({}, async (sandboxes) => {
    const prepared = await prepareTask(sandboxes, task);
    const forbidden = () => Promise.reject(new Error('refinement judged the hidden cases'));
    Object.defineProperty(task, 'cases', {
      get: () => {
        throw new Error('refinement read the cases');
      },
    });
    const open = { ...prepared, judge: forbidden };
    const context = { sandboxes, setup, task, attempt: 1, journalFile: new JournalFile(journal), prepareAgent() {} };
    return { journal, work: await writePort(context, open, { task: task.digest }) };
  });
}

test('--refine visible reruns a script with diagnosed feedback until the visible cases pass', async () => {
  const script = scriptOf(
    "import 'left-pad';",
    'shout();',
    "console.log(process.argv[2].toUpperCase().replace('X', ''));",
  );
  const flags = ['--agent', 'script', '--script', script, '--refine', 'visible', '--rounds', '5'];
  const { results, read } = await runAgent(demoSuite('python', { shout: {} }), ...flags);
  expect(results.attempts[0]).toMatchObject({
    verdict: 'wrong-output',
    rounds: [
      { verdict: 'violation', passed: 0, review: { diagnosis: { cause: 'external-dependency' } } },
      { verdict: 'runtime-error', passed: 0, review: { known: { passed: 0, total: 4 } } },
      { passed: 1, total: 2, review: { outcome: 'passed' } },
    ],
  });
  expect(read('agent.log')[0]).toMatch(/Cause: external-dependency, in main\.mjs:1[^]*`shout` is not defined/);
  expect(read('main.mjs')).toHaveLength(3);
});

test('inputs on which the original fails or is not deterministic are no pass and no feedback', async () => {
  const driver = `import os, sys
word = sys.argv[1]
if word not in ${JSON.stringify(WORDS.map(({ args }) => args[0]))}:
    print(os.urandom(8).hex())
    sys.exit(len(word) % 2)
print(word.upper())
`;
  const options = { agent: 'script', script: scriptOf(SHOUT.javascript), refine: 'ace', mutants: 6 };
  const { work } = await rounds(demoSuite('python', { shout: { 'driver.py': driver } }), options);
  expect(work.rounds).toMatchObject([{ review: { outcome: 'no-usable-case', mutator: { written: 6, usable: 0 } } }]);
});

test('a port is not sent back over inputs that the spec rules out, but is over those that it allows', async () => {
  // This port follows the spec, and the original strips a leading dash, which the spec never allows.
  const driver = 'import sys\nprint(sys.argv[1].lstrip("-").upper())\n';
  const spec = 'The argument is a word of ASCII letters and dashes that starts with a letter. Print it in capitals.';
  const cases = ['a-b', 'cd-', 'e-f-g', 'hij', 'k', 'l'].map((word) => ({ args: [word] }));
  const task = { 'driver.py': driver, 'spec.md': spec, 'cases.jsonl': cases, 'solution/main.mjs': SHOUT.javascript };
  const suite = demoSuite('python', { shout: task });
  const server = await startModelServer(() => '{"args": ["-a"]}\n{"args": ["a--b"]}');
  const options = {
    agent: 'script',
    refine: 'ace',
    rounds: 1,
    mutants: 10,
    testerModel: 'openai/x',
    baseUrl: server.url,
  };
  const reviewOf = async (port: string) =>
    (await rounds(suite, { ...options, script: scriptOf(port) })).work.rounds[0].review;
  try {
    const stricter = `if (/[^a-z-]/.test(process.argv[2])) throw 1;\n${SHOUT.javascript}`;
    expect(await reviewOf(stricter)).toMatchObject({ outcome: 'passed', tester: { written: 2, usable: 1 } });
    const wrong = "console.log(process.argv[2].replace('--', '-').toUpperCase());";
    expect(await reviewOf(wrong)).toMatchObject({ outcome: 'failed', tester: { failed: 1 } });
  } finally {
    await server.close();
  }
});

test('a review that was cut short goes on, and neither the agent nor an answered call is repeated', async () => {
  const server = await startModelServer(({ index }) => (index % 2 === 0 ? 'Let me think.' : '{"args": ["x"]}'));
  const suite = demoSuite('python', { shout: {} });
  const options = { agent: 'script', refine: 'ace', mutants: 0, testerModel: 'openai/x', baseUrl: server.url };
  try {
    const first = await rounds(suite, { ...options, script: scriptOf(SHOUT.javascript) });
    const lines = readFileSync(first.journal, 'utf8').split(/(?<=\n)/);
    writeFileSync(
      first.journal,
      lines.slice(0, lines.findIndex((line) => line.includes('"caller":"tester"')) + 1).join(''),
    );
    server.requests.length = 1;
    const again = await rounds(suite, { ...options, script: scriptOf('broken') }, first.journal);
    expect(first.work.rounds).toMatchObject([{ usage: { steps: 2 }, review: { outcome: 'passed' } }]);
    expect([again.work, server.requests.length]).toEqual([first.work, 2]);
  } finally {
    await server.close();
  }
});

test('a function is debugged on its visible tests', async () => {
  const script = `echo 'def label(text): return text' >port/function.py
    if grep -q '0 of 4 examples pass' FEEDBACK.md; then printf %s '${RIGHT}' >port/function.py; fi`;
  const flags = ['--agent', 'script', '--script', fileWith('agent.sh', script), '--refine', 'visible', '--rounds', '1'];
  const { results } = await runAgent(labelSuite(), ...flags);
  expect(results.attempts[0].rounds).toMatchObject([{ passed: 0, review: { outcome: 'failed' } }, { passed: 2 }]);
});
