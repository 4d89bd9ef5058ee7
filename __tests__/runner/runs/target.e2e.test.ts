import { join } from 'node:path';
import { portjudge, portjudgeJson } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite, SHOUT } from '../../support/suites.ts';

const suite = demoSuite('python', {
  shout: { 'solution/main.mjs': SHOUT.javascript, 'solution-go/main.go': SHOUT.go },
});

test('the target is part of a run’s identity, stands beside its score, and is kept by rejudge', async () => {
  const out = scratch();
  const run = ['run', suite, '--agent=reference', '--out', out];
  expect((await portjudge([...run, '--target=go'])).stdout).toMatch(/demo \(local\) in go\n +all-pass +100/);
  expect(await portjudge(run)).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('target: "go" -> none') });
  expect((await portjudge(['report', out])).stdout).toContain('demo (local) in go');
  expect(await portjudgeJson(['rejudge', out, suite, '--out', scratch()])).toMatchObject({
    config: { target: 'go', suites: [{ target: 'go' }] },
    summary: { allPassRate: 1 },
  });
});

test('a sweep runs each suite in each of its targets, and a suite’s own target makes no other run', async () => {
  const folder = scratch({
    'sweep.json': { suites: [{ name: 'demo', suite }], targets: ['javascript', 'go'], agents: ['reference'] },
  });
  await portjudgeJson(['sweep', join(folder, 'sweep.json'), '--out', join(folder, 'out')]);
  for (const [cell, flags] of [
    ['demo-javascript_reference', []],
    ['demo-go_reference', ['--target=go']],
  ] as const) {
    const { summary } = await portjudgeJson([
      'run',
      suite,
      '--agent=reference',
      ...flags,
      '--out',
      join(folder, 'out', cell),
    ]);
    expect(summary).toMatchObject({ reused: 1, allPassRate: 1 });
  }
});
