import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sweep } from '../../../runner/runs/sweep/sweep.ts';
import { packagePath } from '../../../specs/package.ts';
import { scratch } from '../../support/scratch.ts';
import { demoSuite } from '../../support/suites.ts';

const SUITE = demoSuite('python', { a: { 'task.json': { tier: 'easy' } }, b: { 'task.json': { tier: 'hard' } } });

async function dryRun(text, files = {}) {
  const folder = scratch({ 'sweep.yaml': text, ...files });
  const out = join(folder, 'out');
  const outcome = await sweep({ file: join(folder, 'sweep.yaml'), out, dryRun: true }).then(
    ({ cells }) => cells.map(({ name, attempts }) => `${name} ${attempts}`),
    (error) => error.message.replaceAll(`${folder}/`, '').split('\n'),
  );
  expect(existsSync(out)).toBe(false);
  return outcome;
}

test('the axes multiply, but models and refinement only where they mean something', async () => {
  const text = `suites: [{ name: hard, suite: ${SUITE}, tier: hard }]
agents: [reference, { agent: script, script: fix.sh }, bash]
models: [openai/a, anthropic/b]
refine: [none, { refine: visible, rounds: 1 }]
settings: { maxSteps: 5, agentTimeout: 60 }
attempts: 3
`;
  expect(await dryRun(`\uFEFF${text.replaceAll('\n', '\r\n\r\n')}`, { 'fix.sh': 'true' })).toEqual([
    'hard_reference 3',
    'hard_script-fix 3',
    'hard_script-fix_visible-1 3',
    'hard_bash_openai-a 3',
    'hard_bash_openai-a_visible-1 3',
    'hard_bash_anthropic-b 3',
    'hard_bash_anthropic-b_visible-1 3',
  ]);
});

test('JSON will do, and attempts can be an axis', async () => {
  const text = JSON.stringify(
    { suites: [{ name: 'all', suite: SUITE }], agents: ['nop'], attempts: [1, 2] },
    undefined,
    '\t',
  );
  expect(await dryRun(text)).toEqual(['all_nop_x1 2', 'all_nop_x2 4']);
});

test('misspelt keys get their line and the nearest name', async () => {
  expect(
    await dryRun(`suites:\n  - suite: py2js\n    teir: easy\nagents: [nop]\nrefine:\n  - aec\natempts: 2\n`),
  ).toEqual([
    'sweep.yaml:7: unknown key "atempts" (did you mean "attempts"?)',
    'sweep.yaml:3: suites.0: unknown key "teir" (did you mean "tier"?)',
    'sweep.yaml:6: refine.0: expected one of none, ace, visible, found "aec" (did you mean "ace"?)',
  ]);
});

test('a glob that YAML takes for an alias gets its line, and so does a bad merge', async () => {
  expect(await dryRun('agents: [nop]\nsuites:\n  - suite: py2js\n    only: *encode\n')).toEqual([
    'sweep.yaml:4: expected valid YAML or JSON: *encode names no anchor; put a glob in quotes',
  ]);
  expect(await dryRun('<<: 1')).toEqual([expect.stringMatching(/^sweep.yaml:1: expected valid YAML/)]);
});

test('misspelt names do too, all at once', async () => {
  const text = `suites:
  - py2jz
  - suite: ${SUITE}
    tier: esy
agents:
  - openhand
  - bash
models: [smal]
settings: { models: models.yaml }
`;
  expect(await dryRun(text, { 'models.yaml': 'models: { small: { model: openai/s } }' })).toEqual([
    expect.stringMatching(/^sweep.yaml:2: .*did you mean "py2js"/),
    expect.stringMatching(/^sweep.yaml:6: .*did you mean "openhands"/),
    expect.stringMatching(/^sweep.yaml:8: .*did you mean "small"/),
    expect.stringMatching(/^sweep.yaml:4: .*did you mean "easy"/),
  ]);
});

test('a cost cap needs prices, and two cells may not share a name', async () => {
  expect(await dryRun(`suites: [${SUITE}]\nagents: [bash]\nmodels: [openai/a]\nmaxCost: 1`)).toEqual([
    expect.stringMatching(/^sweep.yaml:3: .*"openai\/a" has no prices/),
  ]);
  expect(await dryRun(`suites: [py2js]\nagents:\n  - nop\n  - agent: nop\n`)).toEqual([
    'sweep.yaml:4: two cells would be named "py2js_nop": give this entry a "name"',
  ]);
});

test('the example is valid', async () => {
  const { cells } = await sweep({
    file: packagePath('examples/sweep.yaml'),
    out: join(scratch(), 'out'),
    dryRun: true,
  });
  expect(cells).toHaveLength(10);
});

test('versions of a CLI are cells of their own, and a shared time limit for commands leaves them alone', async () => {
  const text = `suites: [{ name: s, suite: ${SUITE} }]
agents: [codex, codex@0.1.2, codex@0.1.3]
models: [openai/a]
settings: { commandTimeout: 5 }
`;
  expect(await dryRun(text)).toEqual(['s_codex_openai-a 2', 's_codex-0-1-2_openai-a 2', 's_codex-0-1-3_openai-a 2']);
});
