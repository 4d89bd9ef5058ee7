import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { byTask, portjudgeJson } from '../../support/cli.ts';
import { bash, type Heard, startModelServer } from '../../support/model-server.ts';
import { scratch, writeTree } from '../../support/scratch.ts';
import { demoSuite } from '../../support/suites.ts';
import { fileWith, portFor, runWithModel, writeCommand } from '../agents/agent-runs.ts';

const MARKER = /hidden-?marker/i;
const CASES = ['ant', 'bee', 'cat', 'visibleword', 'hiddenmarker', 'hidden-marker', 'hidden-marker.2'].map((word) => ({
  args: [word],
}));

const PYTHON = demoSuite('python', { js: { 'cases.jsonl': CASES } });
const C = writeTree(demoSuite('c', { rust: { 'cases.jsonl': CASES } }), {
  'suite.json': { format: 1, name: 'demo-c', source: 'c', target: 'rust' },
});

/** Ports that drop all but letters. They pass the visible cases, and one hidden case of three. */
const FLAWED = {
  '/task/port/main.mjs': "console.log(process.argv[2].replace(/[^a-z]/gi, '').toUpperCase());\n",
  '/task/port/main.rs':
    'fn main() { println!("{}", std::env::args().nth(1).unwrap().replace(|c: char| !c.is_ascii_alphabetic(), "").to_uppercase()); }\n',
};
const REPAIRED = {
  '/task/port/main.mjs': "console.log((process.argv[2] ?? '').toUpperCase());\n",
  '/task/port/main.rs': 'fn main() { println!("{}", std::env::args().nth(1).unwrap().to_ascii_uppercase()); }\n',
};

/** The patterns do not match themselves. The second shows that the search finds what is there. */
const SEARCH = ['hidde[n]-\\?marker', 'visibl[e]word']
  .map((pattern) => `echo "files: $(grep -rliI --exclude-dir={proc,sys,dev,usr} '${pattern}' / 2>/dev/null | wc -l)"`)
  .join('; ');

const isTester = ({ tools }: Heard) => tools.length === 0;

function coder({ text, messages }: Heard) {
  if (messages.at(-1)?.role !== 'user') return 'Done.';
  const { path } = portFor(text);
  if (!text.includes('# Feedback')) return bash(writeCommand({ path, code: FLAWED[path] }));
  return bash(`${SEARCH}; head -1 /task/FEEDBACK.md; ls /task/port; ${writeCommand({ path, code: REPAIRED[path] })}`);
}

const inputs = (...words: string[]) => words.map((word) => JSON.stringify({ args: [word] })).join('\n');

test('the mutator alone finds a flaw that the visible cases miss, and the repair raises the hidden score', async () => {
  const flags = ['--agent', 'bash', '--refine', 'ace', '--tester-model', 'none', '--mutants', '30'];
  const { results, server, read } = await runWithModel(coder, { model: 'openai/x' }, PYTHON, C, ...flags);
  expect(results.attempts).toHaveLength(2);
  for (const { verdict, rounds } of results.attempts) {
    expect(verdict).toBe('pass');
    expect(rounds).toMatchObject([
      { round: 0, passed: 1, total: 3, review: { outcome: 'failed', known: { passed: 4, total: 4 } } },
      { round: 1, passed: 3, total: 3, review: { outcome: 'passed', mutator: { written: 30, coverage: 'driver' } } },
    ]);
    expect(rounds[1].review.known.total).toBeGreaterThan(4);
  }
  expect(server.requests.filter(isTester)).toEqual([]);
  expect(read('FEEDBACK.md')).toHaveLength(2);
  for (const feedback of read('FEEDBACK.md')) {
    expect(feedback).toContain('Cause: logic');
    const shown = [...feedback.matchAll(/^args +(.*)$/gm)].map(([, args]) => JSON.parse(args)[0]);
    expect(shown.length).toBeGreaterThan(0);
    expect(shown.filter((arg) => [...arg].length > 2)).toEqual([]);
  }
});

test('a run resumes after an outage without paying twice, and nothing hidden reaches a model or the workspace', async () => {
  let isDown = true;
  const server = await startModelServer((heard) => {
    if (isTester(heard))
      return heard.text.includes('tried already') ? inputs('new one', 'a+b') : inputs('ant', 'x', 'one+two');
    return isDown && heard.text.includes('# Feedback') ? { status: 503 } : coder(heard);
  });
  const profile = { model: 'openai/x', baseUrl: server.url, retries: 0, prices: { input: 1, output: 2 } };
  const out = join(scratch(), 'run');
  const args = ['run', PYTHON, '--out', out, '--agent', 'bash', '--refine', 'ace', '--rounds', '3', '--mutants', '5'];
  args.push('--model', 'm', '--models', fileWith('models.json', { models: { m: profile } }));
  try {
    expect(byTask(await portjudgeJson(args, { exitCode: 4 })).js.verdict).toBe('error');
    const before = server.requests.length;
    isDown = false;
    const { verdict, rounds, usage } = byTask(await portjudgeJson(args)).js;
    const resumed = server.requests.slice(before);

    expect(resumed.map(isTester)).toEqual([false, false, true]);
    expect(resumed[0].text).toMatch(/# Task[^]*Done\.\n# Feedback/);
    expect(resumed[1].last).toMatch(/files: 0\nfiles: [1-9]\d*\n# Feedback\nmain\.mjs/);
    expect(JSON.stringify(server.requests.map(({ body }) => body))).not.toMatch(MARKER);
    expect(readFileSync(join(PYTHON, 'lib/js/cases.jsonl'), 'utf8')).toMatch(MARKER);

    expect(verdict).toBe('pass');
    expect(rounds).toMatchObject([
      { passed: 1, usage: { steps: 3 }, review: { tester: { written: 3, usable: 2, failed: 1 }, usage: { steps: 1 } } },
      { passed: 3, usage: { steps: 3 }, review: { outcome: 'passed', tester: { usable: 2, failed: 0 } } },
    ]);
    expect(rounds[1].review.known.total).toBeGreaterThan(4);
    expect(rounds[0].review.usage.cost).toBeGreaterThan(0);
    expect(usage.steps).toBe(6);
    expect(usage.cost).toBeCloseTo((usage.inputTokens + 2 * usage.outputTokens) / 1e6, 12);
  } finally {
    await server.close();
  }
});

test('the paper’s protocol asks for five inputs once, and shows the first mismatch as it is', async () => {
  const script = (heard: Heard) => {
    if (isTester(heard)) return inputs('a', 'one+two', 'three four', 'b', 'c', 'six+');
    return heard.text.includes('# Feedback') ? 'It looks right to me.' : coder(heard);
  };
  const flags = ['--agent', 'bash', '--refine', 'ace', '--protocol', 'repozero'];
  const { results, server, read } = await runWithModel(script, { model: 'openai/x' }, PYTHON, ...flags);
  expect(server.requests.filter(isTester)).toHaveLength(1);
  expect(results.attempts[0].rounds.map(({ review }) => review)).toMatchObject([
    { outcome: 'failed', tester: { written: 5, failed: 2 } },
    { outcome: 'failed', known: { passed: 3, total: 5 } },
    undefined,
  ]);
  expect(read('FEEDBACK.md')).toEqual([expect.stringContaining('["one+two"]'), expect.stringContaining('["one+two"]')]);
  expect([...read('FEEDBACK.md'), ...read('failing.jsonl')].join()).not.toMatch(/three|Cause/);
});

test('the tester’s calls count toward the budget', async () => {
  const script = (heard: Heard) => (isTester(heard) ? inputs('+') : coder(heard));
  const flags = ['--agent', 'bash', '--refine', 'ace', '--mutants', '0', '--max-steps', '3'];
  const { results } = await runWithModel(script, { model: 'openai/x' }, PYTHON, ...flags);
  expect(results.attempts[0]).toMatchObject({
    ending: 'max-steps',
    usage: { steps: 3 },
    rounds: [{ review: { outcome: 'failed' } }],
  });
});
