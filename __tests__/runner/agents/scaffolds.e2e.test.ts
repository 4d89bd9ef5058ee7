import { packagePath } from '../../../specs/package.ts';
import { validateTrajectories } from '../../support/harbor.ts';
import {
  bash,
  byTurn,
  CONTEXT_FULL,
  type Fault,
  type Heard,
  inOrder,
  RATE_LIMITED,
  type Script,
} from '../../support/model-server.ts';
import type { Said } from '../../support/providers/provider.ts';
import { fileWith, KEY, portFor, runWithModel, SUITES, writeCommand } from './agent-runs.ts';

const { javascript, rust } = SUITES;
const PROFILE = { sampling: { temperature: 0.3 }, prices: { input: 10, output: 100 }, timeoutSeconds: 3 };
const FAULTS: Fault[] = [RATE_LIMITED, { fault: 'hang' }, { fault: 'cut' }];
const kept: unknown[] = [];

type Steps = (port: ReturnType<typeof portFor>) => (Said | string)[];

const call = (name: string, given: object): Said => ({ calls: [{ name, arguments: given }] });
const terminal = (command: string): Said => call('terminal', { command });

const STEPS: Record<string, Steps> = {
  bash: (port) => [bash(writeCommand(port)), bash('cd port'), bash('check && pwd'), 'Done.'],
  'mini-swe-agent': (port) => [
    bash(writeCommand(port)),
    bash('cd port'),
    bash('check && pwd'),
    bash('echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT'),
  ],
  openhands: ({ path, code }) => [
    call('file_editor', { command: 'create', path, file_text: `WRONG${code}` }),
    call('file_editor', { command: 'str_replace', path, old_str: 'WRONG', new_str: '' }),
    call('file_editor', { command: 'view', path: '/task' }),
    terminal('cd port'),
    // Without a time-out of its own, the call would return after 30 s of silence, which a busy machine can cause.
    call('terminal', { command: 'check && pwd', timeout: 100 }),
    call('finish', { message: 'Done.' }),
  ],
};

/** Each talk meets every fault once, one at each of its first calls. */
function faulty(steps: Steps): Script {
  const met = new Set<string>();
  return ({ text, turn }) => {
    const port = portFor(text);
    const isFirstTry = !met.has(port.path + turn);
    met.add(port.path + turn);
    return (isFirstTry && FAULTS[turn]) || steps(port)[turn];
  };
}

test.each([
  ['bash', 'openai/m', '/task/port'],
  ['mini-swe-agent', 'anthropic/claude-m', '/task'],
  ['openhands', 'openai/gpt-5.4', '/task/port'],
])('%s with %s ports to both languages through a 429, a hang and a cut answer', async (agent, model, folder) => {
  const run = await runWithModel(faulty(STEPS[agent]), { model, ...PROFILE }, javascript, rust, '--agent', agent);
  const steps = STEPS[agent](portFor('')).length;
  const usage = { inputTokens: 100 * steps, outputTokens: 10 * steps, cost: expect.closeTo(0.002 * steps), steps };
  const attempt = { verdict: 'pass', ending: 'finished', usage };
  expect(run.results).toMatchObject({
    config: { agent, model, sampling: PROFILE.sampling },
    attempts: [attempt, attempt],
  });
  expect(run.server.trials).toHaveLength(2);
  expect(run.server.requests.map(({ body }) => body.temperature)).toEqual(Array(2 * (steps + 3)).fill(0.3));
  expect(run.read('').join() + run.stderr).not.toContain(KEY);
  for (const trajectory of run.trajectories()) {
    const replies = trajectory.steps.filter((step) => step.source === 'agent');
    const outputs = replies.flatMap((step) => step.observation?.results[0].content ?? []);
    expect(replies.slice(0, 4).map((step) => step.extra.retries)).toEqual([1, 1, 1, undefined]);
    expect(outputs).toHaveLength(steps - 1);
    expect(outputs.at(-1)).toMatch(new RegExp(`${folder}(\\n|\\\\n)`));
    expect(outputs.join()).not.toContain('mirror');
    kept.push(trajectory);
  }
});

test('the example agent file works, and is stopped by a budget with its files judged', async () => {
  const script = ({ text, turn }: Heard) => {
    const { path, code } = portFor(text);
    return turn === 0 ? call('write', { path, content: code }) : bash('true');
  };
  const agent = packagePath('examples/agent/agent.yaml');
  const run = await runWithModel(script, { model: 'openai/m' }, javascript, '--agent', agent, '--max-steps', '3');
  expect(run.results.attempts).toMatchObject([
    { verdict: 'pass', ending: 'max-steps', usage: { steps: 3, cost: null } },
  ]);
  expect(run.server.requests[0].tools).toEqual(['bash', 'read', 'write', 'edit', 'terminal']);
  kept.push(...run.trajectories());
});

test('a scaffold’s container has no key, suite file or network, and a crash is an ending', async () => {
  const look =
    'env; echo "task: $(ls /task)."; echo "networks: $(ls /sys/class/net | grep -v ^lo$)."; python -c "$CALL"; exit 3';
  const CALL = `import os, urllib.request as u; u.urlopen(u.Request(os.environ['OPENAI_BASE_URL'] + '/chat/completions', b'{"messages": [{"role": "user", "content": "hi"}]}', {'Authorization': 'Bearer ' + os.environ['OPENAI_API_KEY']}))`;
  const agent = fileWith('look.json', { command: look, env: { CALL } });
  const run = await runWithModel(() => 'Hello.', { model: 'openai/m' }, javascript, '--agent', agent);
  expect(run.results.attempts).toMatchObject([{ verdict: 'no-submission', ending: 'crashed' }]);
  expect(run.read('agent.log')[0]).toMatch(/OPENAI_API_KEY=portjudge-.*task: \.\nnetworks: \./s);
  expect(run.read('agent.log')[0]).not.toContain(KEY);
  kept.push(...run.trajectories());
});

test('a scaffold that dies of a full context window has that ending', async () => {
  const script = ({ text, turn }: Heard) => (turn === 0 ? bash(writeCommand(portFor(text))) : CONTEXT_FULL);
  const run = await runWithModel(script, { model: 'openai/m' }, javascript, '--agent', 'mini-swe-agent');
  expect(run.results.attempts).toMatchObject([{ verdict: 'pass', ending: 'context-full' }]);
});

test.each([
  ['mini-swe-agent', 'openai/m', bash, bash('echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT')],
  ['openhands', 'anthropic/claude-sonnet-4-5', terminal, call('finish', { message: 'Done.' })],
])(
  '%s with %s resumes in a later round after an outage, on what is left of the budget',
  async (agent, model, run, finish) => {
    const replies = [finish, { status: 503 }, run('true')];
    const flags = ['--agent', agent, '--refine', 'visible', '--max-steps', '2'];
    const { results, server, trajectories } = await runWithModel(
      inOrder(...replies),
      { model, retries: 0 },
      javascript,
      ...flags,
    );
    const rounds = [{ usage: { steps: 1 } }, { usage: { steps: 1 } }];
    expect(results.attempts).toMatchObject([{ ending: 'max-steps', rounds }]);
    expect(server.requests).toHaveLength(3);
    expect(server.requests[2].messages.map(({ role }) => role).join()).toMatch(/user,assistant,tool,user$/);
    expect(server.requests[2].text).toMatch(/# Task.*# Feedback/s);
    expect(trajectories()[0].extra.endings).toEqual(['finished', 'max-steps']);
  },
);

/** Runs these steps, and gives what each one got back. */
async function outputsOf(agent: string, steps: Said[], ...flags: string[]) {
  const { server } = await runWithModel(
    byTurn(...steps),
    { model: 'openai/m' },
    javascript,
    '--agent',
    agent,
    ...flags,
  );
  return { tools: server.requests[0].tools, outputs: server.requests.slice(1).map(({ last }) => last) };
}

/** The scaffold's container holds these: Python, an original, and the adapter. */
const LOOK_AROUND = 'ls -d /opt/venv/bin/python /opt/venv/lib/*/site-packages/idna /agent /opt/commands 2>/dev/null';
const ORIGINAL = '/opt/venv/lib/python3.13/site-packages/idna/core.py';

test('OpenHands’ terminal takes input, outlives its time limit and can be interrupted, and no tool leaves the workspace', async () => {
  const type = (command: string) => call('terminal', { command, is_input: true });
  const view = (path: string) => call('file_editor', { command: 'view', path });
  const { tools, outputs } = await outputsOf(
    'openhands',
    [
      call('terminal', { command: '[ -t 0 ] && read -r name && echo "hello $name"', timeout: 1 }),
      type('there'),
      terminal(`node -e "setInterval(() => console.log('tick'), 500)"`),
      type('C-c'),
      terminal(`cat > tabs <<'END'\n\ta\n${'line\n'.repeat(500)}END`),
      terminal('echo "$(grep -c "$(printf "\\t")a" tabs) of $(wc -l < tabs)"'),
      terminal(`echo "found: $(${LOOK_AROUND})."`),
      ...[ORIGINAL, `/task/..${ORIGINAL}`, `..${ORIGINAL}`].map(view),
      call('finish', { message: 'Done.' }),
    ],
    ...['--command-timeout', '10'],
  );
  expect(tools.sort()).toEqual(['file_editor', 'finish', 'task_tracker', 'terminal', 'think']);
  expect(outputs.slice(0, 7)).toEqual(
    [
      /timed out/,
      /hello there/,
      /tick.*timed out/s,
      /exit code 130/,
      /exit code 0/,
      /1 of 501/,
      /found: \/opt\/commands\./,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(outputs.slice(7)).toEqual(Array(3).fill(expect.stringMatching(/does not exist|absolute path/)));
});

test('mini-swe-agent’s one tool does not leave the workspace', async () => {
  const steps = [bash(`echo "found: $(${LOOK_AROUND})."`), bash('echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT')];
  const { tools, outputs } = await outputsOf('mini-swe-agent', steps);
  expect([tools, outputs]).toEqual([['bash'], [expect.stringContaining('found: /opt/commands.')]]);
});

test('Harbor accepts all these trajectories', async () => {
  expect(await validateTrajectories(kept)).toBe(8);
  await expect(validateTrajectories([{ ...(kept[0] as object), unknown: 1 }])).rejects.toThrow('Extra inputs');
});
