import { readFileSync } from 'node:fs';
import { SOURCES } from '../../oracle/sources/registry.ts';
import { measuredTier } from '../../runner/authoring/lock/report.ts';
import { LOCK_RUNS } from '../../runner/authoring/lock/vetting.ts';
import { packagePath } from '../../specs/package.ts';
import { hiddenCount, splitCases } from '../../specs/suite/cases.ts';
import { type Task, TIERS } from '../../specs/suite/task.ts';
import { BUNDLED, LIBRARIES, TASKS, tasksOf, WHOLE_LIBRARIES } from '../support/bundled.ts';

const SUITES = [
  { name: 'py2js', source: 'python' },
  { name: 'c2rust', source: 'c' },
] as const;

const inTier = (tasks: Task[]) => TIERS.map((tier) => tasks.filter((task) => task.tier === tier).length);

test.each(TASKS.map((task) => [task.id, task] as const))('%s is vetted', (_, task) => {
  const { lock } = task;
  const { hidden } = splitCases(task.cases);
  expect(lock).toMatchObject({ runs: LOCK_RUNS, coverage: { scope: 'library' } });
  expect(Object.keys(lock.outputs).sort()).toEqual(task.cases.map(({ id }) => id).sort());
  expect(lock.dropped).toEqual({});
  expect(lock.coverage.lines.executed).toBeGreaterThan(0);
  expect(task.tier).toBe(measuredTier(task.driver.language, lock.coverage));

  expect(lock.mutants.killed).toBeGreaterThanOrEqual(0.85 * (lock.mutants.killed + lock.mutants.exposed));

  const outputs = hidden.map(({ id }) => lock.outputs[id]);
  const commonest = Math.max(...[...new Set(outputs)].map((one) => outputs.filter((other) => other === one).length));
  expect(lock.baselines.constant).toBe(commonest);
  expect(commonest).toBeLessThanOrEqual(hidden.length / 4);
});

test.each(SUITES)('each tier of $name is about a third of it', ({ name }) => {
  expect(Math.min(...inTier(tasksOf(name)))).toBeGreaterThanOrEqual(tasksOf(name).length / 4);
});

describe('docs/bundled-suites.md', () => {
  const rows = readFileSync(packagePath('docs/bundled-suites.md'), 'utf8')
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .map((line) => line.replace(/ *\| */g, '|').slice(1, -1));
  const rowsFor = (name: string) => rows.filter((row) => row.startsWith(`${name}|`));
  const hiddenIn = (tasks: Task[]) => tasks.reduce((sum, task) => sum + hiddenCount(task), 0);
  const span = (values: number[]) => [...new Set([Math.min(...values), Math.max(...values)])].join('–');

  test.each(BUNDLED)('has the size of %s, and the mutants that it kills', (name) => {
    const own = tasksOf(name);
    const [tried, killed, exposed, outside] = ['tried', 'killed', 'exposed', 'outside'].map((key) =>
      own.reduce((sum, task) => sum + task.lock.mutants[key], 0),
    );
    const added = own.flatMap((task) => task.cases.filter(({ isHardened }) => isHardened)).length;
    const share = `${((100 * killed) / (killed + exposed)).toFixed(1)}%`;
    expect(killed / (killed + exposed)).toBeGreaterThanOrEqual(0.95);
    expect(rowsFor(`\`${name}\``).slice(0, 2)).toEqual([
      `\`${name}\`|${new Set(own.map((task) => task.library)).size}|${own.length}|${hiddenIn(own)}`,
      [`\`${name}\``, added, tried, killed, exposed, share, outside].join('|'),
    ]);
  });

  test.each(SUITES)('has the tier rule of $name', ({ name, source }) => {
    const { medium, hard } = SOURCES[source].tierLines;
    const [easy, middling, difficult] = inTier(tasksOf(name));
    expect(rowsFor(`\`${name}\``).slice(2)).toEqual([
      `\`${name}\`|under ${medium} (${easy})|${medium}–${hard - 1} (${middling})|${hard} or more (${difficult})`,
    ]);
  });

  test.each(WHOLE_LIBRARIES.map((task) => [task.library.name, task] as const))('has the row of %s', (name, task) => {
    const { pip, apt, license } = task.library;
    const { executed, total } = task.lock.coverage.lines;
    const groups = new Set(splitCases(task.cases).hidden.flatMap(({ group }) => group ?? [])).size;
    const cells = [name, `\`${pip?.[0] ?? apt[0]}\``, license, groups, `${executed} of ${total}`];
    expect(rowsFor(name)).toEqual([expect.stringContaining(`${cells.join('|')}|`)]);
  });

  const byFeature = LIBRARIES.filter((library) => !WHOLE_LIBRARIES.some((task) => task.library === library));
  test.each(byFeature.map((library) => [library.name, library] as const))('has the row of %s', (name, library) => {
    const own = TASKS.filter((task) => task.library === library);
    const pin = library.pip?.[0] ?? library.apt?.[0];
    const shares = (['lines', 'branches'] as const).map((kind) => {
      const each = own.map((task) => task.lock.coverage[kind]);
      return `${span(each.map(({ executed }) => executed))} of ${span(each.map(({ total }) => total))}`;
    });
    const cells = [pin ? `\`${pin}\`` : 'standard library', library.license, inTier(own).join('/'), hiddenIn(own)];
    expect(rowsFor(name)).toEqual([[name, ...cells, ...shares].join('|')]);
  });
});
