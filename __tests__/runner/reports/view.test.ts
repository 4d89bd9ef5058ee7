import { appendFileSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { tryLock } from '../../../images/host/lock.ts';
import { report } from '../../../runner/reports/report.ts';
import { view, type Viewer } from '../../../runner/reports/view/view.ts';
import { journalPath } from '../../../runner/runs/folder.ts';
import { JournalFile } from '../../../runner/runs/journal/file.ts';
import { attemptOf, attemptsOf, failureOf, writeRun } from '../../support/runs.ts';
import { scratch } from '../../support/scratch.ts';

let viewer: Viewer;
afterEach(() => viewer?.close());

function ask(path: string, options = {}): Promise<{ status: number; body: string }> {
  return new Promise((resolve, reject) => {
    request(new URL(path, viewer.url), options, async (response) =>
      resolve({ status: response.statusCode, body: await text(response) }),
    )
      .on('error', reject)
      .end();
  });
}

async function overviewWhen(isReady: (overview) => boolean) {
  for (;;) {
    const overview = JSON.parse((await ask('overview')).body);
    if (isReady(overview)) return overview;
    await sleep(20);
  }
}

/** A run whose second attempt has made one call, and has no verdict. */
async function unfinishedRun(config = {}) {
  const run = writeRun(attemptsOf('PP'), { config });
  rmSync(`${run}/attempts/demo/lib/t1`, { recursive: true });
  const journal = new JournalFile(journalPath(run, 'demo/lib/t1', 1));
  await journal.append({ type: 'start', format: 1, basis: { task: 'd' } });
  await journal.append({
    ...{ type: 'call', round: 0, caller: 'agent', protocol: 'chat', seconds: 2, retries: 0 },
    request: { parts: [], fields: {}, items: [] },
    reply: { text: 'thinking aloud', reasoning: '', toolCalls: [] },
    usage: { inputTokens: 10, outputTokens: 5, cost: 1.5, steps: 1 },
  });
  return run;
}

test('it answers only with its token, to a loopback name, and only reads', async () => {
  viewer = await view({ runs: [writeRun(attemptsOf('P'))] });
  expect(viewer.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  const replies = await Promise.all([
    ask(''),
    ask('/'),
    ask('/guess/overview'),
    ask('overview', { headers: { host: 'rebound.example' } }),
    ask('overview', { method: 'DELETE' }),
    ask('manifest.json'),
    ask('attempts/..%2Fmanifest.json'),
  ]);
  expect(replies.map(({ status }) => status)).toEqual([200, 403, 403, 403, 405, 404, 404]);
});

test('it follows a folder of runs, and keeps the last good state if that goes away', async () => {
  const root = scratch();
  writeRun(attemptsOf('P'), { folder: `${root}/a` });
  viewer = await view({ runs: [root] });
  writeRun(attemptsOf('PF'), { folder: `${root}/a` });
  writeRun(attemptsOf('FF'), { folder: `${root}/b` });
  await overviewWhen(({ attempts }) => attempts.length === 4);
  rmSync(root, { recursive: true });
  const { attempts } = await overviewWhen(({ warnings }) => /^Not up to date/.test(warnings[0]));
  expect(attempts).toHaveLength(4);
});

test('an attempt without a verdict shows its steps, and its spend counts', async () => {
  const run = await unfinishedRun({ model: 'm', currency: 'EUR' });
  expect((await report({ runs: [run] })).runs[0]).toMatchObject({
    currency: 'EUR',
    analyses: { usage: { cost: 1.5 } },
    unfinished: [{ task: 'demo/lib/t1', isRunning: false }],
  });
  viewer = await view({ runs: [run] });
  const { attempts, boards } = await overviewWhen(({ attempts }) => attempts[1].state === 'interrupted');
  expect(boards[0].rows[0].cost).toBe('1.50 EUR');
  expect((await ask(`attempts/${attempts[1].id}`)).body).toContain('thinking aloud');
  const lock = tryLock(`${run}/.lock`);
  await overviewWhen(({ attempts }) => attempts[1].state === 'running').finally(lock.release);
});

test('a damaged journal makes the cost unknown, and spoils nothing else', async () => {
  const run = await unfinishedRun();
  appendFileSync(journalPath(run, 'demo/lib/t1', 1), '{"type":"call","round":0}\n');
  const [{ analyses, summary }] = (await report({ runs: [run], html: `${scratch()}/page` })).runs;
  expect([analyses.usage.cost, summary.allPassRate]).toEqual([null, 1]);
});

test('with redact it serves no hidden case, and no step of an agent that could read them', async () => {
  const files = { 'failures.json': JSON.stringify([failureOf({ args: ['HIDDEN'] })]), 'port/a': '' };
  const runs = [writeRun([attemptOf('lib/a', 1, { files })]), await unfinishedRun({ isolated: false })];
  for (const redact of [false, true]) {
    viewer = await view({ runs, redact });
    const { attempts } = await overviewWhen(() => true);
    const served = (await Promise.all(attempts.map(({ id }) => ask(`attempts/${id}`)))).map(({ body }) => body).join();
    expect([served.includes('HIDDEN'), served.includes('thinking aloud')]).toEqual([!redact, !redact]);
    await viewer.close();
  }
});

test('a path without a run, or a port in use, is bad input', async () => {
  await expect(view({ runs: [scratch()] })).rejects.toThrow('expected a run folder');
  const runs = [writeRun(attemptsOf('P'))];
  viewer = await view({ runs });
  await expect(view({ runs, port: Number(new URL(viewer.url).port) })).rejects.toThrow('--port: cannot listen');
});

test.each(['', '/cell'])('it waits for a run at "%s" that is starting and has no manifest yet', async (below) => {
  const root = scratch();
  const lock = tryLock(`${root}${below}/.lock`);
  const notices = [];
  const starting = view({ runs: [root], onEvent: (event) => notices.push(event) });
  writeRun(attemptsOf('PF'), { folder: root + below });
  viewer = await starting.finally(lock.release);
  expect(notices).toEqual([{ type: 'notice', message: `Waiting for the run in ${root} to start.` }]);
  expect((await overviewWhen(() => true)).attempts).toHaveLength(2);
});
