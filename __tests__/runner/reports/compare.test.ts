import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { compare } from '../../../runner/reports/compare/compare.ts';
import { comparisonDocument } from '../../../runner/reports/compare/document.ts';
import { attemptOf, attemptsOf, failureOf, writeRun } from '../../support/runs.ts';
import { scratch } from '../../support/scratch.ts';

const runOf = (letters: string, options = {}) => writeRun(attemptsOf(letters), options);
const between = (base: string, next: string, options = {}) =>
  compare({ base: [runOf(base)], new: runOf(next), ...options });

test('only a significant drop is a regression, unless strict', async () => {
  expect(await between('PPPPPP', 'FFFFFP')).toMatchObject({ isRegression: true, pValue: 1 / 32, delta: -5 / 6 });
  expect(await between('PPPPPP', 'FFFFFP', { alpha: 0.01 })).toMatchObject({ isRegression: false });
  expect(await between('FFFFFF', 'PPPPPP', { strict: true })).toMatchObject({ isRegression: false, delta: 1 });
  const swapped = { regressed: ['demo/lib/t0'], fixed: ['demo/lib/t1'], delta: 0, pValue: 0.75 };
  expect(await between('PF', 'FP')).toMatchObject({ ...swapped, isRegression: false });
  expect(await between('PF', 'FP', { strict: true })).toMatchObject({ ...swapped, isRegression: true });
});

test('a folder of nights is one baseline, without NEW', async () => {
  const nights = scratch();
  ['PPP', 'PPF', 'PPF', 'PPF', 'PPF', 'FFF'].forEach((letters, night) =>
    runOf(letters, { folder: `${nights}/${night}` }),
  );
  expect(await compare({ base: [nights], new: `${nights}/5` })).toMatchObject({
    base: { runs: ['0', '1', '2', '3', '4'] },
    regressed: ['demo/lib/t0', 'demo/lib/t1', 'demo/lib/t2'],
    broken: ['demo/lib/t0', 'demo/lib/t1'],
    pValue: expect.closeTo(5 / 216, 10),
    isRegression: true,
  });
});

test('several attempts are paired as rates, with the first failing case', async () => {
  const files = { 'failures.json': JSON.stringify([failureOf({ args: ['needle'] })]) };
  const runWith = (scores: number[]) =>
    writeRun(scores.map((passed, index) => attemptOf('lib/a', passed, { attempt: index + 1, files })));
  const { moved, delta } = await compare({ base: [runWith([10, 10, 10, 0])], new: runWith([10, 0]) });
  expect(delta).toBe(-0.25);
  expect(moved).toMatchObject([{ base: { passed: 3, total: 4 }, new: { passed: 1, total: 2 } }]);
  expect(moved[0].evidence.join('\n')).toMatch(/line 7 of cases[^]*needle/);
});

test('it names what else changed, and compares the common tasks', async () => {
  const images = (id: string, toolchain: string) => ({ judge: { id: `sha256:${id}`, toolchain } });
  const tasks = ['old', 'd', 'd'].map((digest, index) => ({ id: `demo/lib/t${index}`, digest, attempts: 1 }));
  const base = runOf('PPP', { manifest: { images: images('aaa', 'v20'), tasks } });
  const record = { format: 1, result: attemptOf('lib/t0', 10), finishedAt: '', basis: { task: 'old' } };
  cpSync(scratch({ 'attempt.json': record }), `${base}/attempts/demo/lib/t0/1`, { recursive: true });
  const next = writeRun([...attemptsOf('PP'), attemptOf('lib/extra', 0)], {
    config: { model: 'm' },
    manifest: { images: images('bbb', 'v22') },
  });
  const comparison = await compare({ base: [base], new: next, strict: true });
  expect(comparison).toMatchObject({ paired: 2, isRegression: false });
  expect(comparison.changes).toEqual({
    tasks: { added: ['demo/lib/extra'], removed: ['demo/lib/t2'], edited: ['demo/lib/t0'] },
    images: ['judge: aaa -> bbb'],
    toolchain: ['judge: v20 -> v22'],
    configuration: ['model: null -> "m"'],
  });
  expect(comparisonDocument(comparison).paragraphs).toContain('Only the common tasks are compared.');
});

test('errors are no regression, but too many leave nothing to vouch for', async () => {
  expect(await between('PPPPP', 'PPPPE', { strict: true })).toMatchObject({
    isRegression: false,
    lostToErrors: ['demo/lib/t4'],
  });
  await expect(between('PPPPE', 'EPPPP')).rejects.toThrow('errors leave 3 of 5 common tasks paired');
  await expect(between('P', 'E')).rejects.toThrow('errors leave 0 of 1');
  await expect(compare({ base: [runOf('P')], new: writeRun([attemptOf('other/a', 10)]) })).rejects.toThrow(
    'no scored task in common',
  );
});

test('an unfinished run is refused on either side', async () => {
  const [whole, cut] = [runOf('PP'), runOf('PP')];
  rmSync(`${cut}/attempts/demo/lib/t1`, { recursive: true });
  await expect(compare({ base: [whole], new: cut })).rejects.toThrow('expected a finished run, found 1 of 2');
  await expect(compare({ base: [cut], new: whole })).rejects.toThrow('expected a finished run');
});

test('a NEW without a verdict of its own is never green', async () => {
  const [base, place] = [runOf('PPPPP'), scratch()];
  cpSync(base, `${place}/copy`, { recursive: true });
  symlinkSync(base, `${place}/link`);
  for (const next of [runOf('PPPPP', { reused: 5 }), runOf('PPPPE', { reused: 4 }), `${place}/copy`, `${place}/link`]) {
    await expect(compare({ base: [base], new: next })).rejects.toThrow('only reused old results');
    expect(await compare({ base: [base], new: next, allowReused: true })).toMatchObject({ isRegression: false });
  }
  expect(await compare({ base: [base], new: runOf('PPPPP', { reused: 2 }) })).toMatchObject({ new: { reused: 2 } });
  expect(await compare({ base: [base], new: base })).toMatchObject({ delta: 0, pValue: 1 });
});

test('a collapse in a run too small for the test is named, and fails on request', async () => {
  const collapse = await between('PPP', 'FFF');
  expect(collapse).toMatchObject({ isRegression: false, hasCollapsed: true });
  expect(comparisonDocument(collapse).paragraphs.at(-1)).toContain('too small for the test');
  expect(await between('PPPP', 'PPFF', { failOnCollapse: true })).toMatchObject({ isRegression: true });
  expect(await between('PPP', 'PPF', { failOnCollapse: true })).toMatchObject({ isRegression: false });
  expect(await between('FFF', 'FFF', { failOnCollapse: true })).toMatchObject({ isRegression: false });
});

describe('sweeps', () => {
  function sweepOf(cells: Record<string, string>, folder = scratch(), reused = {}) {
    for (const [name, letters] of Object.entries(cells))
      runOf(letters, { folder: `${folder}/${name}`, reused: reused[name] });
    return folder;
  }

  test('cells are paired by name, so one that improves hides no other', async () => {
    const base = sweepOf({ a: 'PPPPPP', b: 'FFFFFF', gone: 'P' });
    const comparison = await compare({ base: [base], new: sweepOf({ a: 'FFFFFF', b: 'PPPPPP', extra: 'P' }) });
    expect(comparison).toMatchObject({
      isRegression: true,
      delta: 0,
      pValue: 1 / 32,
      regressed: expect.arrayContaining(['a: demo/lib/t0']),
      cells: [
        { name: 'a', isRegression: true, alpha: 0.025 },
        { name: 'b', isRegression: false },
      ],
      unpairedCells: { added: ['extra'], removed: ['gone'] },
    });
    expect(comparisonDocument(comparison).paragraphs).toContain('1 cell only in BASE: gone.');
  });

  test('nights of sweeps make a baseline for each cell', async () => {
    const nights = scratch();
    for (const night of [1, 2, 3]) sweepOf({ a: 'PP', b: 'FF' }, `${nights}/${night}`);
    const { cells } = await compare({ base: [nights], new: `${nights}/3` });
    expect(cells.map(({ base }) => base.runs)).toEqual([
      ['1/a', '2/a'],
      ['1/b', '2/b'],
    ]);
  });

  test('a resumed sweep is accepted, but not one that only reused or shares no cell', async () => {
    const [base, cells] = [[sweepOf({ a: 'P', b: 'P' })], { a: 'P', b: 'P' }];
    expect(await compare({ base, new: sweepOf(cells, scratch(), { a: 1 }) })).toMatchObject({ isRegression: false });
    await expect(compare({ base, new: sweepOf(cells, scratch(), { a: 1, b: 1 }) })).rejects.toThrow('only reused');
    await expect(compare({ base, new: sweepOf({ c: 'P', d: 'P' }) })).rejects.toThrow('a cell that BASE has too');
    await expect(compare({ base, new: sweepOf({ a: 'P', b: 'E' }) })).rejects.toThrow(/b: errors leave 0 of 1/);
  });
});
