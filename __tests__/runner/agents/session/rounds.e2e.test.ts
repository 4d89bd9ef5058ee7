import { Machine } from '../../../../images/machine.ts';
import type { WorkingAgent } from '../../../../runner/agents/agent.ts';
import { createAgent } from '../../../../runner/agents/registry.ts';
import { Workspace } from '../../../../runner/agents/workspace/workspace.ts';
import { prepareTask } from '../../../../runner/judge/prepare.ts';
import { loadTasks } from '../../../../runner/targets/tasks.ts';
import { bash, startModelServer } from '../../../support/model-server.ts';
import { KEY, SUITES } from '../agent-runs.ts';

Object.assign(process.env, { OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY });

test.each([
  ['mini-swe-agent', 'openai/m', bash('echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT')],
  ['openhands', 'anthropic/claude-sonnet-4-5', { calls: [{ name: 'finish', arguments: { message: 'Done.' } }] }],
])('%s with %s goes on with its talk in a later round, on what is left of the budget', async (name, model, finish) => {
  const server = await startModelServer(({ turn }) => (turn === 0 ? finish : bash('true')));
  const agent = (await createAgent({ agent: name, model, baseUrl: server.url, maxSteps: 2 })) as WorkingAgent;
  const [first, second] = await Machine.use({}, async (machine) => {
    const prepared = await prepareTask(machine, loadTasks([SUITES.javascript], {})[0]);
    const session = await agent.start({
      machine,
      prepared,
      attempt: 1,
      workspace: await Workspace.open(machine, prepared),
    });
    return [await session.work('THE BRIEF', 0), await session.work('THE FEEDBACK', 1)];
  }).finally(() => server.close());

  expect([first, second]).toMatchObject([
    { ending: 'finished', usage: { steps: 1 } },
    { ending: 'max-steps', usage: { steps: 1 } },
  ]);
  expect(server.requests[1].messages.map(({ role }) => role).join()).toMatch(/user,assistant,tool,user$/);
  expect(server.requests[1].text).toMatch(/THE BRIEF.*THE FEEDBACK$/s);
  const { steps, extra } = JSON.parse(String(second.files.get('trajectory.json')));
  expect(steps.map((step) => step.source).join()).toBe('system,user,agent,user,agent');
  expect(extra.endings).toEqual(['finished', 'max-steps']);
});
