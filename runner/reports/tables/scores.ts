import { groupBy, sum } from '../../../specs/lists.ts';
import { describeEndings, isScored } from '../../runs/summary.ts';
import { featuredRuns, type Report, type RunReport } from '../figures/figures.ts';
import { type Grouping, type GroupScores, suiteLabel } from '../figures/scores.ts';
import { type Column, percent, type Table, tableOf, withInterval } from './table.ts';

const SHOWN_K = [1, 2, 3, 5, 10, 20, 50, 100];

type SuiteRow = GroupScores & { run: RunReport };

const RUN_AND_SUITE: Column<SuiteRow>[] = [
  ['run', ({ run }) => run.name],
  ['suite', suiteLabel],
];

function suiteRows(runs: RunReport[]): SuiteRow[] {
  return runs.flatMap((run) => run.breakdown.suite.map((group) => ({ ...group, run })));
}

function ifAny(rate: number | null | undefined): string | undefined {
  return typeof rate === 'number' ? percent(rate) : undefined;
}

export function headlineTables({ runs }: Report): Table[] {
  const note = 'Byte-exact on hidden cases, with 95% intervals. Errors are left out of the rates.';
  const rows = suiteRows(runs);
  const hasNearMisses = rows.some(({ nearPassRate, allPassRate }) => nearPassRate !== allPassRate);
  return tableOf({ title: 'Scores', note }, rows, RUN_AND_SUITE, [
    ['scored', ({ scored }) => scored],
    ['all-pass', ({ exact }) => withInterval(exact.micro.allPass)],
    ['cases', ({ exact }) => withInterval(exact.micro.casePass)],
    ['near-pass', ({ nearPassRate }) => (hasNearMisses ? percent(nearPassRate) : undefined)],
    ['changes found', ({ alterations }) => alterations && `${alterations.found}/${alterations.total}`],
    ['recalled', ({ alterations }) => alterations?.recalled],
    ['probes', ({ alterations }) => alterations?.probes],
    ['errors', ({ errors }) => errors],
    ['if errors fail', ({ allPassRateWithErrors }) => percent(allPassRateWithErrors)],
    ['hit budget', ({ budgetEndedRate }) => percent(budgetEndedRate)],
    ['unscored', ({ unscored }) => unscored || undefined],
    ['endings', (row) => describeEndings(row) || undefined],
  ]);
}

function passAtKColumns(rows: SuiteRow[]): Column<SuiteRow>[] {
  const largest = rows.map(({ passAtK }) => Object.keys(passAtK).length).filter((k) => k > 1);
  const shown = largest.length === 0 ? [] : [...new Set([...SHOWN_K, ...largest])].sort((a, b) => a - b);
  return shown.map((k) => [`pass@${k}`, ({ passAtK }) => ifAny(passAtK[k])]);
}

export function ruleTables(report: Report): Table[] {
  const rows = suiteRows(featuredRuns(report));
  const upstream = {
    title: 'Upstream rule',
    note: 'RepoZero’s looser comparison, over visible and repeated cases too.',
  };
  return [
    ...tableOf(upstream, rows, RUN_AND_SUITE, [
      ['scored', ({ repozero }) => repozero.scored],
      ['all-pass', (row) => withInterval(row.upstream.micro.allPass)],
      ['cases', (row) => withInterval(row.upstream.micro.casePass)],
      ['pooled cases', ({ repozero }) => percent(repozero.pooledCasePassRate)],
      ['API coverage', ({ repozero }) => ifAny(repozero.apiCoverage)],
    ]),
    ...tableOf({ title: 'Macro averages', note: 'Every library weighs the same.' }, rows, RUN_AND_SUITE, [
      ['all-pass', ({ exact }) => withInterval(exact.macro.allPass)],
      ['cases', ({ exact }) => withInterval(exact.macro.casePass)],
      ['upstream all-pass', (row) => withInterval(row.upstream.macro.allPass)],
      ['upstream cases', (row) => withInterval(row.upstream.macro.casePass)],
    ]),
    ...tableOf({ title: 'Sampling' }, rows, RUN_AND_SUITE, [
      ...passAtKColumns(rows),
      ['dependency invocation', ({ dependencyInvocationRate }) => ifAny(dependencyInvocationRate)],
    ]),
  ];
}

/** One row for each group that any of the runs has: its scores in each run, in the runs' order. */
function acrossRuns(
  runs: RunReport[],
  grouping: Grouping,
): { group: GroupScores; cells: (GroupScores | undefined)[] }[] {
  const keyOf = (group: GroupScores): string => `${suiteLabel(group)}/${group.name}`;
  const groups = groupBy(
    runs.flatMap(({ breakdown }) => breakdown[grouping]),
    keyOf,
  );
  return [...groups].flatMap(([key, [group]]) => {
    const cells = runs.map(({ breakdown }) => breakdown[grouping].find((own) => keyOf(own) === key));
    return group ? [{ group, cells }] : [];
  });
}

function cellText({ allPassRate, scored, errors }: GroupScores): string {
  return `${percent(allPassRate)} of ${scored}${errors > 0 ? `, ${errors} in error` : ''}`;
}

export function breakdownTables(report: Report, grouping: Grouping): Table[] {
  const runs = featuredRuns(report);
  const rows = acrossRuns(runs, grouping);
  if (rows.every(({ group }) => group.name === '(none)')) return [];
  type Row = (typeof rows)[number];
  const labels: Column<Row>[] = [
    ['suite', ({ group }) => suiteLabel(group)],
    [grouping, ({ group }) => group.name],
  ];
  const title = `By ${grouping}`;
  if (runs.length > 1) {
    const columns = runs.map(({ name }, index): Column<Row> => [
      name,
      ({ cells }) => cells[index] && cellText(cells[index]),
    ]);
    return tableOf({ title, note: 'Byte-exact all-pass rate, of so many scored attempts.' }, rows, labels, columns);
  }
  return tableOf({ title, note: report.runs.length > 1 ? `Of ${runs[0]?.name}.` : undefined }, rows, labels, [
    ['scored', ({ group }) => group.scored],
    ['all-pass', ({ group }) => withInterval(group.exact.micro.allPass)],
    ['cases', ({ group }) => percent(group.casePassRate)],
    ['upstream all-pass', ({ group }) => percent(group.repozero.allPassRate)],
    ['upstream cases', ({ group }) => percent(group.repozero.casePassRate)],
    ['errors', ({ group }) => group.errors],
  ]);
}

/** The hidden cases of each task that has groups, summed over its scored attempts. */
export function groupTables(report: Report): Table[] {
  const rows = featuredRuns(report).flatMap((run) => {
    const counts = run.attempts
      .filter(isScored)
      .flatMap(({ task, groups = {} }) => Object.entries(groups).map(([group, count]) => ({ task, group, ...count })));
    return [...groupBy(counts, ({ task, group }) => JSON.stringify([task, group])).values()].map((same) => ({
      ...{ run: run.name, task: same[0]?.task, group: same[0]?.group },
      ...{ passed: sum(same.map(({ passed }) => passed)), total: sum(same.map(({ total }) => total)) },
    }));
  });
  type Row = (typeof rows)[number];
  const labels = (['run', 'task', 'group'] as const).map((key): Column<Row> => [key, (row) => row[key]]);
  return tableOf({ title: 'By group of cases' }, rows, labels, [
    ['passed', ({ passed, total }) => `${passed}/${total}`],
    ['cases', ({ passed, total }) => percent(passed / total)],
  ]);
}
