import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { portjudgeJson } from '../../../support/cli.ts';
import { attemptOf, errorOf, failureOf, writeRun } from '../../../support/runs.ts';
import { scratch } from '../../../support/scratch.ts';

const MARKUP = '</script><!--<img src=x onerror="document.title=1">"\'&amp;';

function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const places = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.PORTJUDGE_CHROMIUM ?? places.find((place) => existsSync(place));
  if (found === undefined) throw new Error('Install Chromium, or name it in PORTJUDGE_CHROMIUM.');
  return found;
}

function writeRuns(root: string) {
  const usage = { inputTokens: 900, outputTokens: 100, cost: 0.25 };
  const rounds = [2, 10].map((passed, round) => ({ ...attemptOf('lib/a', passed), round, usage }));
  const many = Array.from({ length: 120 }, (_, index) => attemptOf(`many/t${index}`, 10, { usage, rounds }));
  const step = {
    source: 'agent',
    message: MARKUP,
    tool_calls: [{ function_name: 'bash', arguments: { command: 'ls' } }],
  };
  const files = {
    'port/main.mjs': MARKUP,
    'failures.json': JSON.stringify([
      failureOf({ args: [MARKUP], expected: 'a b\n', actual: 'a\u00a0b \r\n', stderr: MARKUP }),
    ]),
    'trajectory.json': { steps: [step] },
  };
  const odd = attemptOf('odd/<b>task', 3, {
    category: MARKUP,
    diagnosis: { cause: 'logic', instruction: MARKUP },
    files,
  });
  writeRun([...many, odd, errorOf('odd/broken', { error: `${MARKUP}\0\uffff` })], {
    folder: `${root}/2026-03-02`,
    config: { model: MARKUP },
  });
  writeRun([attemptOf('odd/<b>task', 10)], { folder: `${root}/2026-03-01` });
  return root;
}

let browser: Browser;
let page: Page;
const out = scratch();
const trouble: string[] = [];

beforeAll(async () => {
  await portjudgeJson(['report', writeRuns(scratch()), '--html', `${out}/report.html`, '--junit', `${out}/junit.xml`]);
  browser = await chromium.launch({ executablePath: chromiumPath() });
  page = await browser.newPage({ offline: true });
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => trouble.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || trouble.push(request.url()));
});
beforeEach(async () => {
  await page.goto('about:blank');
  await page.goto(`file://${out}/report.html`);
});
afterEach(() => expect(trouble).toEqual([]));
afterAll(() => browser?.close());

test('it shows the leaderboard, the trend, the heat map and both curves', async () => {
  expect(await page.locator('.board .bar').last().getAttribute('aria-label')).toMatch(/^99\.2% \(.+–100\.0\)$/);
  expect(await page.locator('.board').textContent()).toContain(MARKUP);
  expect(await page.locator('figcaption').allTextContents()).toEqual([
    'All-pass rate over time',
    'All-pass rate against cost',
    'All-pass rate by refinement round',
  ]);
  await page.getByRole('link', { name: '2026-03-02, odd: 0.0% of 1, 1 in error' }).click();
  expect(await page.locator('#list button').allTextContents()).toEqual(['demo/odd/<b>task', 'demo/odd/broken']);
});

test('the list is filtered, and grows on demand', async () => {
  expect(await page.locator('#list tbody tr').count()).toBe(100);
  await page.getByRole('button', { name: 'Show more' }).click();
  expect(await page.locator('#list tbody tr').count()).toBe(123);
  await page.locator('select[name=verdict]').selectOption('error');
  expect(await page.locator('#count').textContent()).toBe('1 of 123 attempts');
});

test('an attempt opens by keyboard, and all that it holds is text', async () => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
    return page.locator('#panel').textContent();
  };
  await press('/');
  await page.keyboard.type('<b>');
  expect(await press('Tab', 'Tab', 'Tab', 'Tab', 'Tab', 'ArrowDown', 'Enter')).toContain(`Cause: logic${MARKUP}`);
  expect(await press('ArrowRight')).toContain(`Its stderr${MARKUP}`);
  expect(await page.locator('.diff .actual').textContent()).toBe('a\\u{a0}b·\\r\\n');
  expect(await press('ArrowRight')).toBe(`main.mjs${MARKUP}`);
  expect(await press('ArrowRight')).toBe(`Step 1: agent${MARKUP}Step 1: calls bashls`);
  await press('Escape');
  expect(await page.locator(':focus').textContent()).toBe('demo/odd/<b>task');
  expect([await page.locator('img').count(), await page.title()]).toEqual([0, 'portjudge report']);
});

test('it follows the system’s theme, and the button switches it', async () => {
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  await page.getByRole('button', { name: 'Light / dark' }).click();
  expect(await background()).toBe(light);
});

test('an XML parser reads the JUnit file', async () => {
  const counts = await page.evaluate(
    (xml) => {
      const parsed = new DOMParser().parseFromString(xml, 'application/xml');
      return ['parsererror', 'testcase', 'failure', 'error'].map((tag) => parsed.querySelectorAll(tag).length);
    },
    readFileSync(`${out}/junit.xml`, 'utf8'),
  );
  expect(counts).toEqual([0, 123, 1, 1]);
});
