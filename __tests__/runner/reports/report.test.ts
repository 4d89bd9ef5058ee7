import { existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { reportText } from '../../../runner/cli/terminal/report.ts';
import { report } from '../../../runner/reports/report.ts';
import { schemaFaults } from '../../../specs/files/schema.ts';
import { attemptOf, attemptsOf, errorOf, writeRun } from '../../support/runs.ts';
import { scratch, writeTree } from '../../support/scratch.ts';

const reportOne = async (folder: string) => (await report({ runs: [folder] })).runs[0];

test('micro weighs attempts and macro libraries, in every grouping', async () => {
  const big = ['a', 'b', 'c'].map((task) => attemptOf(`big/${task}`, 10, { tier: 'hard', category: 'X' }));
  const small = attemptOf('small/a', 5, { tier: 'easy', repozero: { passed: 14, total: 14 } });
  const run = await reportOne(writeRun([...big, small, errorOf('small/b', { tier: 'easy' })]));
  expect(schemaFaults('results', run)).toEqual([]);
  expect(run.scores).toMatchObject({
    clusteredBy: 'library',
    exact: {
      micro: { allPass: { rate: 0.75 }, casePass: { rate: 0.875 } },
      macro: { allPass: { rate: 0.5 }, casePass: { rate: 0.75 } },
    },
    upstream: { micro: { allPass: { rate: 1 } } },
  });
  expect(run.breakdown.tier).toMatchObject([
    { name: 'easy', suite: 'demo', origin: 'local', scored: 1, errors: 1 },
    { name: 'hard', scored: 3 },
  ]);
  expect(run.breakdown.category.map(({ name }) => name)).toEqual(['(none)', 'X']);
  expect(run.analyses).toMatchObject({
    runsButWrong: { attempts: 1, ofScored: 0.25, ofFailed: 1 },
    visible: { gap: 0.25, onlyVisible: 1 },
    causes: { logic: 1 },
  });
});

test('intervals are wide when libraries differ, and never a point', async () => {
  const intervalOf = async (passes: (library: number, task: number) => boolean) => {
    const attempts = Array.from({ length: 60 }, (_, n) =>
      attemptOf(`l${n % 6}/t${n}`, passes(n % 6, Math.floor(n / 6)) ? 10 : 0),
    );
    return (await reportOne(writeRun(attempts))).scores.exact.micro.allPass.interval;
  };
  expect((await intervalOf((library) => library < 3))[0]).toBeLessThan(0.2);
  expect((await intervalOf((_, task) => task < 5))[0]).toBeCloseTo(0.377, 3);
  expect(await intervalOf(() => true)).toEqual([expect.closeTo(0.94, 2), 1]);
});

test('an attempt that stopped refining keeps its last score in later rounds', async () => {
  const usage = { inputTokens: 10, outputTokens: 1 };
  const refined = (task: string, scores: number[]) =>
    attemptOf(task, scores.at(-1), {
      rounds: scores.map((passed, round) => ({ ...attemptOf(task, passed), round, usage })),
    });
  const { analyses } = await reportOne(writeRun([refined('lib/a', [10]), refined('lib/b', [0, 5, 10])]));
  expect(analyses.rounds).toMatchObject([
    { active: 2, allPassRate: 0.5, casePassRate: 0.5, usage: { inputTokens: 20 } },
    { active: 1, allPassRate: 0.5, casePassRate: 0.75, usage: { inputTokens: 30 } },
    { active: 1, allPassRate: 1, casePassRate: 1, usage: { inputTokens: 40 } },
  ]);
});

test('a killed run reports what it has, and is not green in JUnit', async () => {
  const folder = writeRun(attemptsOf('PPP'));
  rmSync(`${folder}/results.json`);
  rmSync(`${folder}/attempts/demo/lib/t1`, { recursive: true });
  const junit = `${scratch()}/junit.xml`;
  const found = await report({ runs: [folder], junit });
  expect(found.runs[0]).toMatchObject({ complete: false, summary: { attempts: 2, reused: 0 } });
  expect(reportText(found)).toContain('is unfinished: it has 2 of 3 attempts');
  expect(readFileSync(junit, 'utf8')).toContain('<testsuites name="portjudge" tests="3" failures="0" errors="1"');
});

test('a run without any attempt yet opens in every format', async () => {
  const [folder, out] = [writeRun(attemptsOf('P')), scratch()];
  rmSync(`${folder}/attempts`, { recursive: true });
  const files = Object.fromEntries(
    ['html', 'markdown', 'csv', 'scoresCsv', 'junit'].map((name) => [name, `${out}/${name}`]),
  );
  expect((await report({ runs: [folder], ...files })).runs[0].summary.allPassRate).toBeNull();
  for (const file of Object.values(files)) expect(readFileSync(file, 'utf8')).not.toMatch(/NaN|Infinity/);
});

test('dated runs give a trend, in which a night that only reused says nothing', async () => {
  const root = scratch();
  const nights = { '2026-03-03': 'PPF', '2026-03-01': 'PPF', '2026-03-02': 'PFF', '2026-03-04': 'FFP' };
  for (const [date, letters] of Object.entries(nights)) {
    writeRun(attemptsOf(letters), { folder: `${root}/${date}`, reused: date === '2026-03-04' ? 3 : 0 });
  }
  symlinkSync('2026-03-04', `${root}/0-latest`);
  const found = await report({ runs: [root] });
  expect(found.trends).toEqual([
    { runs: Object.keys(nights).sort(), flips: [{ task: 'demo/lib/t1', flips: 2, history: [1, 0, 1, null] }] },
  ]);
  expect(reportText(found)).toContain('2026-03-04 only reused old results');
});

test('the cells of a sweep are no trend, and runs of one name are told apart', async () => {
  const root = scratch();
  for (const agent of ['a', 'b']) writeRun(attemptsOf('P'), { folder: `${root}/${agent}/run`, config: { agent } });
  for (const runs of [[root], [`${root}/a/run`, `${root}/b/run`]]) {
    expect(await report({ runs })).toMatchObject({ runs: [{ name: 'a/run' }, { name: 'b/run' }], trends: [] });
  }
});

test('cells that differ in a model’s release date or in their attempts are no trend', async () => {
  const root = scratch();
  const cell = (name: string, model: string, attempts = attemptsOf('P')) =>
    writeRun(attempts, { folder: `${root}/${name}`, config: { model: `openai/${model}` } });
  for (const model of ['m-2024-08-06', 'm-2024-11-20']) {
    for (const name of [model, `${model}-2026-03-01`, `${model}-2026-03-02`]) cell(name, model);
  }
  cell('once', 'n');
  cell('twice', 'n', [attemptOf('lib/t0', 10), attemptOf('lib/t0', 10, { attempt: 2 })]);
  expect((await report({ runs: [root] })).trends.map(({ runs }) => runs)).toEqual([
    ['m-2024-08-06-2026-03-01', 'm-2024-08-06-2026-03-02'],
    ['m-2024-11-20-2026-03-01', 'm-2024-11-20-2026-03-02'],
  ]);
});

test('the tables say why the two scores differ', async () => {
  const repozero = { passed: 10, total: 10, differences: [{ reason: 'whitespace', cases: 7 }] };
  const found = await report({ runs: [writeRun([attemptOf('lib/a', 3, { repozero })])] });
  expect(reportText(found)).toMatch(/Cases on which[^]*whitespace\n.* 7\n/);
});

test('bad input is named, and nothing is written', async () => {
  const [good, out] = [writeRun(attemptsOf('P')), scratch()];
  await expect(report({ runs: [out, `${out}/missing`] })).rejects.toMatchObject({ faults: [{ file: out }, {}] });
  await expect(report({ runs: [good], html: `${out}/a`, csv: out })).rejects.toThrow('expected a file for --csv');
  await expect(report({ runs: [good], html: `${out}/a`, csv: `${out}/a` })).rejects.toThrow('different files');
  expect(existsSync(`${out}/a`)).toBe(false);
  await expect(report({ runs: [writeRun([attemptOf('lib/a', 1, { verdict: 'pas' })])] })).rejects.toThrow(
    /attempt\.json: result\.verdict: expected one of/,
  );
  writeTree(good, { 'manifest.json': '{\n"format": 2}' });
  await expect(report({ runs: [good] })).rejects.toThrow('manifest.json:2: format: expected 1');
});

test('two libraries that happen to agree do not make the case rate look certain', async () => {
  const attempts = Array.from({ length: 20 }, (_, n) => attemptOf(`l${n % 2}/t${n}`, n < 10 ? 2 : 8));
  const { micro, macro } = (await reportOne(writeRun(attempts))).scores.exact;
  for (const { casePass } of [micro, macro])
    expect(casePass.interval[0]).toBeCloseTo(0.5 - (1.96 * 0.3) / Math.sqrt(19), 4);
});

test.each([
  ['a resumed sweep', ['a', 'b'], 0],
  ['the latest night', ['2026-03-01', '2026-03-02'], 1],
])('reuse in %s gives the JUnit errors that it deserves', async (_, names, errors) => {
  const [root, junit] = [scratch(), `${scratch()}/junit.xml`];
  names.forEach((name, reused) =>
    writeRun(attemptsOf('P'), { folder: `${root}/${name}`, config: { agent: name }, reused }),
  );
  await report({ runs: [root], junit });
  expect(readFileSync(junit, 'utf8').split('\n')[1]).toContain(`errors="${errors}"`);
});
