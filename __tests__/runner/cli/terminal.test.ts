import { stripVTControlCharacters } from 'node:util';
import { activityLines } from '../../../runner/cli/terminal/progress.ts';
import { sweepAnswer } from '../../../runner/cli/terminal/sweep.ts';
import { attemptsOf, writeRun } from '../../support/runs.ts';
import { scratch } from '../../support/scratch.ts';

test('a narrow live view still gives the cause of a retry, once and as text', () => {
  const retryCause = 'HTTP 503: \x1b[2Jdown';
  const waiting = { since: Date.now(), detail: `step 3: trying again in 5 s: ${retryCause}`, retryCause };
  const active = new Map(['py2js/canonicaljson/encode', 'py2js/canonicaljson/pretty'].map((name) => [name, waiting]));
  const lines = activityLines(active, 59).map(stripVTControlCharacters);
  expect(lines.slice(0, 2).map(({ length }) => length)).toEqual([59, 59]);
  expect(lines.slice(2)).toEqual(['Retrying after: HTTP 503: \\x1b[2Jdown']);
});

test('a sweep’s summary leads with each cell’s score, cost and endings, and names the next command', async () => {
  const out = scratch();
  const paid = { usage: { inputTokens: 1, outputTokens: 1, cost: 1, steps: 1 }, ending: 'finished' };
  const attempts = attemptsOf('PF').map((attempt) => ({ ...attempt, ...paid }));
  const folder = writeRun(attempts, { folder: `${out}/a`, config: { model: 'm', currency: 'EUR' } });
  const cost = { cap: 5, spent: 2, reached: false };
  const cells = [{ name: 'a', folder, tasks: 2, attempts: 2 }];
  const { text } = await sweepAnswer({ cells, attempts: 2, complete: true, cost }, { out });
  expect(stripVTControlCharacters(text).trim().split('\n').slice(2)).toEqual([
    expect.stringMatching(/^a +50\.0% \(.*\) +2 +0 +2\.00 EUR +2 finished$/),
    '',
    'Spent 2.0000 of 5 EUR.',
    `The report is in ${out}/report.html.`,
    `Next: portjudge view ${out}`,
  ]);
});
