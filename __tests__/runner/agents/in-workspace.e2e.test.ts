import { join } from 'node:path';
import { portjudge } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT } from '../../support/suites.ts';
import { fileWith, runAgent, runWithModel } from './agent-runs.ts';

const SUITE = demoSuite('python', { shout: {} });

/** All these agents have one name and one package, and so share one image. */
function agentWith(settings: object, program = ''): string {
  const file = { name: 'own', npm: ['is-number@7.0.0'], files: ['main.mjs'], command: 'node /agent/main.mjs' };
  return join(scratch({ 'own.json': { ...file, ...settings }, 'main.mjs': program }), 'own.json');
}

test('a port that leans on the agent’s own packages fails check, as it fails the judge', async () => {
  const use = (from: string) => `echo "import '${from}'; ${SHOUT.javascript.trim()}" > port/main.mjs`;
  const tries = [
    use('is-number'),
    use('/opt/agent/node_modules/is-number/index.js'),
    `ln -s /opt/agent/node_modules/is-number/index.js port/own.cjs; ${use('./own.cjs')}`,
  ];
  const command = tries.map((step) => `${step}; node port/main.mjs ran 2>/dev/null; check >/dev/null; echo "check $?"`);
  const agent = agentWith({ runsIn: 'workspace', command: `${command.join('\n')}; exit 3` });
  const { results, read } = await runAgent(SUITE, '--agent', agent);
  expect(read('agent.log')).toEqual(['check 1\nRAN\ncheck 1\nRAN\ncheck 1\n']);
  expect(results.attempts).toMatchObject([{ passed: 0, ending: 'crashed' }]);
});

test('a token is good for its own attempt’s budget only, and the agent’s own fields reach the provider', async () => {
  // The model hands each attempt the token of the one before it.
  const program = `const { PORTJUDGE_MODEL_URL: url, PORTJUDGE_MODEL_TOKEN: own } = process.env;
    const body = JSON.stringify({ messages: [{ role: 'user', content: own }], verbosity: 'low' });
    const ask = (token) => fetch(url + '/chat/completions', { method: 'POST', headers: { authorization: 'Bearer ' + token }, body });
    const other = (await (await ask(own)).json()).choices[0].message.content;
    console.log((await ask(other)).status);
    for (;;) await ask(own);`;
  const tokens = new Set(['none']);
  const script = ({ last }) => [...tokens.add(last)].at(-2);
  const flags = ['--agent', agentWith({ runsIn: 'workspace' }, program), '--attempts', '2', '--max-steps', '3'];
  const { results, server, read } = await runWithModel(script, { model: 'openai/m' }, SUITE, ...flags);
  expect(results.attempts).toMatchObject(Array(2).fill({ ending: 'max-steps', usage: { steps: 3 } }));
  expect(read('agent.log')).toEqual(['401\n', '401\n']);
  expect(server.requests.map(({ body }) => body.verbosity)).toEqual(Array(6).fill('low'));
});

test('a scaffold imports its npm packages, and stops the run if it writes its port in its own container', async () => {
  const program = `import isNumber from 'is-number'; import fs from 'node:fs';
    fs.mkdirSync('/task/port'); fs.writeFileSync('/task/port/' + isNumber('7') + '.mjs', '');`;
  const { exitCode, stderr } = await runAgent(SUITE, '--agent', agentWith({}, program));
  const advice = /wrote \/task\/port\/true\.mjs in its own container.*`runsIn: workspace`/s;
  expect([exitCode, stderr]).toEqual([3, expect.stringMatching(advice)]);
});

test('a port in the wrong container is found when a budget ends the round too', async () => {
  const program = `import fs from 'node:fs'; fs.mkdirSync('/task/port'); fs.writeFileSync('/task/port/main.mjs', '');
    const body = '{"messages": [{"role": "user", "content": "hi"}]}', { env } = process;
    for (;;) await fetch(env.OPENAI_BASE_URL + '/chat/completions', { method: 'POST', headers: { authorization: env.OPENAI_API_KEY }, body });`;
  const flags = ['--agent', agentWith({}, program), '--max-steps', '1'];
  const { exitCode, stderr } = await runWithModel(() => 'Hello.', { model: 'openai/m' }, SUITE, ...flags);
  expect([exitCode, stderr]).toEqual([3, expect.stringContaining('`runsIn: workspace`')]);
});

test('a package that does not install stops the run', async () => {
  const agent = fileWith('broken.json', { runsIn: 'workspace', npm: ['is-number@0.0.999'], command: 'true' });
  const { exitCode, stderr } = await portjudge(['run', SUITE, '--agent', agent, '--out', scratch()]);
  expect([exitCode, stderr]).toEqual([3, expect.stringMatching(/is-number@0\.0\.999.*Check the packages of broken/s)]);
});
