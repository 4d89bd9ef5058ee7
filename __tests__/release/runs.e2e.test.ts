import { cpSync, lutimesSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../specs/package.ts';
import { commandFor, FLAGS } from '../fixtures/release-0.1.0/script.js';
import { portjudge, portjudgeJson } from '../support/cli.ts';
import { bash, startModelServer } from '../support/model-server.ts';
import { scratch } from '../support/scratch.ts';

/** Version 0.1.0 wrote a suite, a finished run, its recording, and a run that was killed in its second round. */
const RELEASED = packagePath('__tests__/fixtures/release-0.1.0');
const [FINISHED] = JSON.parse(readFileSync(join(RELEASED, 'finished/results.json'), 'utf8')).attempts;

const SCORE = { verdict: 'pass', passed: 3, total: 3 };
const ROUNDS = [{ passed: 1 }, { passed: 3 }];

/** Commands run in a copy, because they write. */
function inCopy() {
  const cwd = scratch();
  cpSync(RELEASED, cwd, { recursive: true, verbatimSymlinks: true });
  // The lock is another machine's, so only its age shows that its owner is gone.
  lutimesSync(join(cwd, 'killed/.lock'), 0, 0);
  return { cwd, env: { OPENAI_API_KEY: 'sk-test-0123456789abcdef' } };
}

async function resume(out: string) {
  const server = await startModelServer(({ messages, last }) =>
    messages.at(-1).role === 'user' ? bash(commandFor(last)) : 'Done.',
  );
  const args = ['run', 'suite', ...FLAGS, '--base-url', server.url, '--out', out];
  const { attempts } = await portjudgeJson(args, inCopy()).finally(() => server.close());
  return { attempts, requests: server.requests };
}

test('a released run keeps every field in a report, and can be compared and judged again', async () => {
  const copy = inCopy();
  const report = await portjudgeJson(['report', 'finished', '--html', 'page.html'], copy);
  expect(report).toMatchObject(JSON.parse(readFileSync(join(RELEASED, 'finished/results.json'), 'utf8')));
  expect(readFileSync(join(copy.cwd, 'page.html'), 'utf8')).toContain('toUpperCase');
  expect(await portjudgeJson(['report', 'killed'], copy)).toMatchObject({ complete: false, attempts: [] });

  const { attempts } = await portjudgeJson(['rejudge', 'finished', 'suite', '--out', 'again'], copy);
  expect(attempts).toMatchObject([SCORE]);
  expect(await portjudgeJson(['compare', 'finished', 'again'], copy)).toMatchObject({ paired: 1, delta: 0 });
});

test('a released lock still holds', async () => {
  expect(await portjudge(['lock', 'suite', '--check', '--runs', '3'], inCopy())).toMatchObject({ exitCode: 0 });
});

test('repeating a finished run calls no model, and keeps its rounds and its usage', async () => {
  const { attempts, requests } = await resume('finished');
  expect(requests).toEqual([]);
  expect(attempts).toMatchObject([{ ...SCORE, rounds: ROUNDS, usage: FINISHED.usage, ending: FINISHED.ending }]);
});

test('a killed run goes on from its last finished round', async () => {
  const { attempts, requests } = await resume('killed');
  expect(requests.map(({ text }) => text.includes('# Feedback'))).toEqual([true, true]);
  expect(attempts).toMatchObject([{ ...SCORE, rounds: ROUNDS, usage: { steps: FINISHED.usage.steps } }]);
});

test('a released recording replays without a server', async () => {
  const args = ['run', 'suite', ...FLAGS, '--replay', 'recording', '--out', 'replayed'];
  const { attempts } = await portjudgeJson(args, { cwd: inCopy().cwd });
  const { steps, inputTokens, outputTokens } = FINISHED.usage;
  expect(attempts).toMatchObject([{ ...SCORE, rounds: ROUNDS, usage: { steps, inputTokens, outputTokens } }]);
});
