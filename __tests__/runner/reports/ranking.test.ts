import { report } from '../../../runner/reports/report.ts';
import { reportDocument } from '../../../runner/reports/tables/document.ts';
import { attemptOf, attemptsOf, writeRun } from '../../support/runs.ts';
import { scratch } from '../../support/scratch.ts';

async function reportOn(runs: Record<string, string | object[]>) {
  const root = scratch();
  const folders = Object.entries(runs).map(([name, attempts]) =>
    writeRun(typeof attempts === 'string' ? attemptsOf(attempts) : attempts, { folder: `${root}/${name}` }),
  );
  const found = await report({ runs: folders });
  return { ...found, ...reportDocument(found) };
}

test('runs that cover different tasks are ranked on the common ones, with a warning', async () => {
  const { rankings, warnings } = await reportOn({ easy: 'PFPPPPPP', few: 'PP', down: 'EE' });
  expect(rankings).toMatchObject([
    {
      commonTasks: 2,
      standings: [
        { run: 'few', rank: 1 },
        { run: 'easy', rank: 2, tasks: 8, allPass: { rate: 0.5 } },
        { run: 'down', rank: null },
      ],
    },
  ]);
  expect(warnings).toEqual([
    'The runs on demo (local) cover different tasks (scored: few 2, easy 8). They are ranked on the 2 in common.',
  ]);
});

test.each([
  [{ a: 'PPPPPP', b: 'FFFFFF' }, /a is best, at 100\.0%.*p = 0\.031/],
  [{ a: 'PPPPPP', b: 'FFFFFF', c: 'PFFFFF' }, /a leads at 100\.0%, but not significantly\. Its lead over c could/],
  [{ a: 'PF', b: 'FP' }, /a and b tie at 50\.0%/],
  [{ a: 'P', b: [attemptOf('other/a', 10)] }, /cannot be ranked/],
])('the conclusion on %j', async (runs, conclusion) => {
  expect((await reportOn(runs)).paragraphs).toEqual([expect.stringMatching(conclusion)]);
});

test('three attempts that agree have a wide interval for cases', async () => {
  const intervalOf = async (letters: string) =>
    (await reportOn({ letters })).runs[0].scores.exact.micro.casePass.interval;
  expect(await intervalOf('PPP')).toEqual([expect.closeTo(0.4385, 4), 1]);
  expect(await intervalOf('FFF')).toEqual([expect.closeTo(0.2193, 3), expect.closeTo(0.7807, 3)]);
});

test('a task that was edited between two runs is ranked, with a warning', async () => {
  const record = { format: 1, result: attemptOf('lib/t0', 10), finishedAt: '', basis: { task: 'new' } };
  const edited = writeRun([attemptOf('lib/t0', 10, { files: { 'attempt.json': record } })], {
    manifest: { tasks: [{ id: 'demo/lib/t0', digest: 'new', attempts: 1 }] },
  });
  expect(reportDocument(await report({ runs: [writeRun(attemptsOf('F')), edited] })).warnings).toEqual([
    'On demo (local), the driver, spec or cases of 1 task differ between the runs.',
  ]);
});
