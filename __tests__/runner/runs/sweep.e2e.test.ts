import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { portjudgeJson } from '../../support/cli.ts';
import { bash, byTurn, startModelServer } from '../../support/model-server.ts';
import { scratch, writeTree } from '../../support/scratch.ts';
import { demoSuite, SHOUT, WORDS } from '../../support/suites.ts';

test('a sweep stops at its cost cap, resumes as a whole and reports; its runs can be rejudged', async () => {
  const suite = demoSuite('python', { a: { 'solution/main.mjs': SHOUT.javascript }, b: {} });
  const server = await startModelServer(
    byTurn(bash(`echo '${SHOUT.javascript.trim()}' > /task/port/main.mjs`), 'Done.'),
  );
  try {
    const folder = scratch({
      'models.json': {
        models: { m: { model: 'openai/m', baseUrl: server.url, prices: { input: 1000, output: 1000 } } },
      },
      'sweep.json': {
        suites: [{ name: 'demo', suite }],
        agents: ['reference', 'bash'],
        models: ['m'],
        settings: { models: 'models.json' },
        maxCost: 0.0001,
      },
    });
    const out = join(folder, 'out');
    const command = ['sweep', join(folder, 'sweep.json'), '--out', out];
    const tally = ({ cells }) =>
      cells.map(({ name, summary }) => [name, summary.attempts, summary.reused, summary.allPassRate]);

    const capped = await portjudgeJson(command, { exitCode: 3 });
    expect(capped).toMatchObject({ complete: false, cost: { reached: true } });
    expect(tally(capped)).toEqual([
      ['demo_reference', 2, 0, 0.5],
      ['demo_bash_m', 1, 0, 1],
    ]);

    const resumed = await portjudgeJson([...command, '--max-cost', '1000']);
    expect(tally(resumed)).toEqual([
      ['demo_reference', 2, 2, 0.5],
      ['demo_bash_m', 2, 1, 1],
    ]);
    expect(resumed.cost.spent).toBeCloseTo(2 * capped.cost.spent);
    expect(server.requests).toHaveLength(4);
    expect(readFileSync(join(out, 'report.csv'), 'utf8').match(/demo\/lib\/[ab]/g)).toHaveLength(4);

    const failed = await portjudgeJson(['list', suite, '--failed-in', join(out, 'demo_reference')]);
    expect(failed.tasks.map(({ id }) => id)).toEqual(['demo/lib/b']);

    writeTree(suite, { 'lib/b/cases.jsonl': [...WORDS, { args: ['gnu'] }] });
    const again = await portjudgeJson(['rejudge', join(out, 'demo_bash_m'), suite, '--out', join(folder, 'again')]);
    expect(again.config).toMatchObject({ agent: 'bash', model: 'openai/m', rejudgedFrom: expect.any(String) });
    expect(again.attempts.map(({ verdict, total, usage }) => [verdict, total, usage.steps])).toEqual([
      ['pass', 2, 2],
      ['pass', 3, 2],
    ]);
    expect(server.requests).toHaveLength(4);
  } finally {
    await server.close();
  }
});
