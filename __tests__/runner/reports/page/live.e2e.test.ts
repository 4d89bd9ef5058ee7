import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { launchChromium } from '../../../support/browser.ts';
import { portjudge, portjudgeJson } from '../../../support/cli.ts';
import { bash, startModelServer } from '../../../support/model-server.ts';
import { scratch } from '../../../support/scratch.ts';
import { demoSuite } from '../../../support/suites.ts';
import { fileWith, KEY, PORTS, writeCommand } from '../../agents/agent-runs.ts';

test('view follows a real run from a step in flight to its verdict and its rounds', async () => {
  const model = new EventTarget();
  const replies = [
    bash('echo "console.log(1)" > port/main.mjs'),
    'Done.',
    bash(writeCommand(PORTS.javascript)),
    'Done.',
  ];
  const server = await startModelServer(async ({ turn }) => {
    if (turn !== 1) return replies[turn];
    const goOn = once(model, 'go-on');
    model.dispatchEvent(new Event('paused'));
    await goOn;
    return replies[turn];
  });
  const profile = { model: 'openai/m', baseUrl: server.url, prices: { input: 1000, output: 0 }, currency: 'EUR' };
  const [out, models] = [scratch(), fileWith('models.json', { models: { m: profile } })];
  const agent = ['--agent', 'bash', '--model', 'm', '--models', models, '--refine', 'visible'];
  const run = portjudgeJson(['run', demoSuite('python', { shout: {} }), ...agent, '--out', out], {
    env: { OPENAI_API_KEY: KEY },
  });
  await Promise.race([once(model, 'paused'), run]);

  const viewer = portjudge(['view', out]);
  const [[url], browser] = await Promise.all([once(viewer.stdout, 'data'), launchChromium()]);
  try {
    const page = await browser.newPage();
    await page.goto(String(url).trim());
    expect(await page.locator('.flights').textContent()).toMatch(/^runningdemo\/lib\/shout.* step 1 · 0\.1 EUR$/);
    await page.locator('.flights a').click();
    await page.getByText('echo "console.log(1)" > port/main.mjs').waitFor();

    model.dispatchEvent(new Event('go-on'));
    await run;
    await page.locator('.pane .state', { hasText: 'pass' }).waitFor();
    await page.getByRole('tab', { name: 'Rounds' }).click();
    await page.getByText('it is not right yet').waitFor();
    expect(await page.locator('.removed code').allTextContents()).toEqual(['console.log(1)']);
    expect(readFileSync(`${out}/attempts/demo/lib/shout/1/trajectory.json`, 'utf8')).not.toContain('cost_usd');

    viewer.kill('SIGINT');
    expect((await viewer).exitCode).toBe(0);
    await page.getByText('disconnected').waitFor();
  } finally {
    model.dispatchEvent(new Event('go-on'));
    viewer.kill();
    await Promise.allSettled([browser.close(), run.finally(() => server.close())]);
  }
});
