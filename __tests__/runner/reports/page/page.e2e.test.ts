import { readFileSync } from 'node:fs';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../../support/browser.ts';
import { portjudgeJson } from '../../../support/cli.ts';
import { attemptOf, errorOf, failureOf, writeRun } from '../../../support/runs.ts';
import { scratch } from '../../../support/scratch.ts';

const MARKUP = '</script><!--<img src=x onerror="document.title=1">"\'&amp;';
const ODD = 'demo/odd/<b>task';

function writeRuns(root: string) {
  const usage = { inputTokens: 900, outputTokens: 100, cost: 0.25 };
  const rounds = [2, 10].map((passed, round) => ({ ...attemptOf('lib/a', passed), round, usage }));
  const many = Array.from({ length: 120 }, (_, index) =>
    attemptOf(`many/t${index}`, 10, { usage, rounds, ending: 'finished' }),
  );
  const step = {
    source: 'agent',
    message: MARKUP,
    tool_calls: [{ function_name: 'bash', arguments: { command: 'ls' } }],
  };
  const long = 'x'.repeat(900);
  const files = {
    'rounds/0/port/main.mjs': 'same\nlet a = 1;\n',
    'rounds/0/FEEDBACK.md': `Fix ${MARKUP}`,
    'port/main.mjs': `same\nlet a = 2;\n${MARKUP}`,
    'failures.json': JSON.stringify([
      failureOf({ args: ['a b', ''], expected: `${long} b\n`, actual: `${long}\u00a0b\n`, stderr: MARKUP }),
    ]),
    'trajectory.json': { steps: [step] },
  };
  const diagnosis = { cause: 'logic', instruction: MARKUP };
  const odd = attemptOf('odd/<b>task', 3, { category: MARKUP, diagnosis, files, rounds });
  const suites = [{ name: 'demo', origin: 'local', digest: 'd', version: '3', target: 'go' }];
  writeRun([...many, odd, errorOf('odd/broken', { error: `${MARKUP}\0\uffff` })], {
    folder: `${root}/2026-03-02`,
    config: { model: MARKUP, currency: 'EUR', suites },
  });
  writeRun([attemptOf('odd/<b>task', 10)], { folder: `${root}/2026-03-01`, config: { suites } });
  return root;
}

let browser: Browser;
let page: Page;
const out = scratch();
const trouble: string[] = [];

/** Waits until the selector finds something. */
async function texts(selector: string) {
  await page.locator(selector).first().waitFor();
  return page.locator(selector).allTextContents();
}
const click = (role: 'link' | 'tab' | 'button', name: string) => page.getByRole(role, { name, exact: true }).click();
const openOdd = () => click('link', `2026-03-02, ${ODD}: wrong-output`);

beforeAll(async () => {
  await portjudgeJson(['report', writeRuns(scratch()), '--html', `${out}/report.html`, '--junit', `${out}/junit.xml`]);
  browser = await launchChromium();
  page = await browser.newPage({ offline: true });
  page.on('pageerror', (error) => trouble.push(error.message));
  page.on('console', (message) => trouble.push(message.text()));
  page.on('request', (request) => request.isNavigationRequest() || trouble.push(request.url()));
});
beforeEach(async () => {
  await page.goto('about:blank');
  await page.goto(`file://${out}/report.html#q=odd`);
});
afterEach(() => expect(trouble).toEqual([]));
afterAll(() => browser?.close());

test('it opens on the answer, ranked on the common tasks, with target, version, cost and endings', async () => {
  expect(await texts('.answer :is(.eyebrow, h2)')).toEqual([
    'demo (local, version 3) in go',
    '2026-03-01 leads at 100.0%, but not significantly',
  ]);
  expect((await texts('.standing')).at(-1)).toMatch(/^22026-03-02.*<img.*30\.00 EUR.*120 finished$/);
  expect((await texts('.warning'))[0]).toContain('ranked on the 1 in common');
  await click('link', 'Tables and charts');
  expect(await texts('figcaption')).toEqual([
    'All-pass rate over time',
    'All-pass rate against cost',
    'All-pass rate by refinement round',
  ]);
  await click('button', 'By category');
  await page.getByRole('cell', { name: MARKUP }).waitFor();
});

test('the list grows on demand, and Back and reload return to the same filter', async () => {
  await click('link', 'Attempts');
  expect(await texts('.attempts tbody tr')).toHaveLength(100);
  await click('button', 'Show more (23 left)');
  await page.getByRole('link', { name: 'demo/odd/broken' }).waitFor();
  await page.locator('select[name=verdict]').selectOption('error');
  await click('link', 'demo/odd/broken');
  await texts('.pane .section');
  for (const move of [() => page.goBack(), () => page.reload()]) {
    await move();
    expect(await texts('.attempts tbody a')).toEqual(['demo/odd/broken']);
    expect(await page.locator('select[name=verdict]').inputValue()).toBe('error');
  }
});

test('a failing case has a command to paste, and its difference is marked however far in it lies', async () => {
  await openOdd();
  expect(await texts('.command code')).toEqual([
    "./port 'a b' ''",
    expect.stringMatching(/^portjudge check 'demo\/odd\/<b>task' '.*\/1\/port' --case 7$/),
  ]);
  expect([await texts('.side'), await texts('mark')]).toEqual([
    ['expected', 'actual'],
    ['·', '\\u{a0}'],
  ]);
  await click('tab', 'Cases');
  await page.getByText('6 more cases failed, of 7.').waitFor();
});

test('a refined attempt shows each round’s feedback and change', async () => {
  await openOdd();
  await click('tab', 'Rounds');
  await page.getByText(`Fix ${MARKUP}`).waitFor();
  expect(await texts('.removed code, .added code')).toEqual(['let a = 1;', 'let a = 2;', MARKUP]);
});

test('a task opens side by side, and its link opens the same view elsewhere', async () => {
  await click('link', 'odd/<b>task');
  await click('tab', 'Port');
  const link = page.url();
  await page.goto('about:blank');
  await page.goto(link);
  expect(await texts('.pane h3')).toEqual(['2026-03-01', '2026-03-02']);
  expect(await texts('.line[data-number="3"]')).toEqual([MARKUP]);
  const [left, right] = await Promise.all([0, 1].map((at) => page.locator('.pane').nth(at).boundingBox()));
  expect([right.y, right.x > left.x]).toEqual([left.y, true]);
});

test('an attempt opens by keyboard, and all that it holds is text', async () => {
  await page.goto(`file://${out}/report.html#view=attempts&run=2026-03-02`);
  await texts('.attempts');
  await page.keyboard.press('/');
  await page.keyboard.type('<b>');
  await page.getByText('1 of 123 attempts').waitFor();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  expect(await texts('.section')).toContain(`Cause: logic${MARKUP}`);
  await page.keyboard.press('ArrowLeft');
  await page.getByText('calls bash').waitFor();
  expect(await texts('.section')).toEqual([`1. agent${MARKUP}calls bashls`]);
  await page.keyboard.press('Escape');
  expect(await texts('.attempts tbody a')).toEqual([ODD]);
  expect([await page.locator('img').count(), await page.title()]).toEqual([0, 'portjudge report']);
});

test('at a phone’s width nothing runs off the page', async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const [view, selector] of [
    ['q=odd', '.grid'],
    ['view=attempts', '.attempts'],
    ['view=tables', '.charts'],
    [`view=task&task=${ODD}`, '.command'],
  ]) {
    await page.goto(`file://${out}/report.html#${view}`);
    await texts(selector);
    const widest = `Math.max(...[...document.querySelectorAll('body *')].map((e) => e.getBoundingClientRect().right))`;
    expect(await page.evaluate(widest)).toBeLessThanOrEqual(360);
  }
  await page.setViewportSize({ width: 1280, height: 720 });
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
  await page.goto('about:blank');
  const counts = await page.evaluate(
    (xml) => {
      const parsed = new DOMParser().parseFromString(xml, 'application/xml');
      return ['parsererror', 'testcase', 'failure', 'error'].map((tag) => parsed.querySelectorAll(tag).length);
    },
    readFileSync(`${out}/junit.xml`, 'utf8'),
  );
  expect(counts).toEqual([0, 123, 1, 1]);
});
