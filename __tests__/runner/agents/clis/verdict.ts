import { demoSuite } from '../../../support/suites.ts';
import { KEY, runWithModel } from '../agent-runs.ts';
import { type Cli, FOUND_NOTHING, type PORTS, portThroughFaults } from './scripts.ts';

export const SUITE = demoSuite(
  'python',
  { shout: { 'driver.py': 'import sys\nfrom loud import shout\nprint(shout(sys.argv[1]))\n' } },
  { 'src/loud.py': 'def shout(word):\n    return word.upper()\n' },
);

/** Takes a real CLI through to a verdict, and gives its trajectory. */
export async function expectPass(cli: Cli, target: keyof typeof PORTS) {
  const { agent, profile, ownFields, ownHeaders = {}, whenFull } = cli;
  const flags = ['--agent', agent, '--target', target, '--probe', '1'];
  const run = await runWithModel(
    portThroughFaults(cli, target),
    { ...profile, contextWindow: 200_000 },
    SUITE,
    ...flags,
  );
  const { requests, objections } = run.server;
  const [trajectory] = run.trajectories();
  const replies = trajectory.steps.filter((step) => step.tool_calls);
  const outputs = replies.map((step) => step.observation?.results[0].content);

  expect(objections).toEqual([]);
  expect(outputs.slice(2)).toEqual([
    expect.stringMatching(FOUND_NOTHING),
    expect.stringMatching(/PROBED.*4 of 4 examples pass/s),
  ]);
  // The three faults are not steps.
  const usage = { steps: requests.length - 3 };
  expect(run.results.attempts).toMatchObject([{ verdict: 'pass', ending: whenFull, probes: 1, usage }]);
  expect(replies.map((step) => step.extra.retries)).toEqual([1, 1, undefined, undefined]);
  const first = requests.find(({ tools }) => tools.length > 0);
  expect(first).toMatchObject({ body: ownFields, headers: ownHeaders });
  expect(first.tools.join()).not.toMatch(/web/i);
  const { images } = JSON.parse(run.read('manifest.json')[0]);
  expect(images[`agent-${agent}`].toolchain.split('@').at(-1)).toBe(run.results.config.scaffold.version);
  expect(run.read('').join() + run.stderr).not.toContain(KEY);
  return trajectory;
}
