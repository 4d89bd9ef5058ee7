import { featuredRuns, type Report, type RunReport } from '../figures/figures.ts';
import { suiteLabel } from '../figures/scores.ts';
import { type Column, costText, duration, NOTHING, percent, signedPoints, type Table, tableOf } from './table.ts';

const RUN: Column<RunReport> = ['run', ({ name }) => name];

export function suitesOf({ breakdown }: RunReport): string {
  return breakdown.suite.map(suiteLabel).join(', ');
}

function countTable(title: string, runs: RunReport[], countsOf: (run: RunReport) => Record<string, number>): Table[] {
  const names = [...new Set(runs.flatMap((run) => Object.keys(countsOf(run))))].sort();
  return tableOf(
    { title },
    runs,
    [RUN],
    names.map((name) => [name, (run) => countsOf(run)[name] ?? 0]),
  );
}

function roundTables(runs: RunReport[]): Table[] {
  const refined = runs.filter(({ analyses }) => analyses.rounds.length > 1);
  const rows = refined.flatMap((run) => run.analyses.rounds.map((round) => ({ ...round, run })));
  type Row = (typeof rows)[number];
  const labels: Column<Row>[] = [
    ['run', ({ run }) => run.name],
    ['suite', ({ run }) => suitesOf(run)],
  ];
  return tableOf(
    { title: 'By refinement round', note: 'An attempt that stopped early keeps its last score.' },
    rows,
    labels,
    [
      ['round', ({ round }) => round],
      ['active', ({ active, scored }) => `${active} of ${scored}`],
      ['all-pass', ({ allPassRate }) => percent(allPassRate)],
      ['cases', ({ casePassRate }) => percent(casePassRate)],
      ['upstream all-pass', ({ repozero }) => percent(repozero.allPassRate)],
      ['tokens so far', ({ usage }) => (usage.inputTokens + usage.outputTokens).toLocaleString('en')],
    ],
  );
}

export function analysisTables(report: Report): Table[] {
  const runs = featuredRuns(report);
  const note =
    'Runs but wrong: the verdict wrong-output. Gap: all-pass on visible cases less that on hidden ones, in points.';
  return [
    ...tableOf(
      { title: 'Near misses', note },
      runs,
      [RUN, ['suite', suitesOf]],
      [
        ['runs but wrong', ({ analyses }) => percent(analyses.runsButWrong.ofScored)],
        ['of failures', ({ analyses }) => percent(analyses.runsButWrong.ofFailed)],
        ['visible all-pass', ({ analyses }) => percent(analyses.visible.allPassRate)],
        ['gap', ({ analyses: { visible } }) => (visible.gap === null ? NOTHING : signedPoints(visible.gap))],
      ],
    ),
    ...countTable('Verdicts', runs, ({ analyses }) => analyses.verdicts),
    ...countTable('Failure causes', runs, ({ analyses }) => analyses.causes),
    ...countTable('Violations', runs, ({ analyses }) => analyses.violations),
    ...countTable('Flags', runs, ({ analyses }) => analyses.flags),
    ...countTable('How agents stopped', runs, ({ analyses }) => analyses.endings),
    ...countTable('Upstream failure classes', runs, ({ summary }) => summary.repozero.failureClasses),
    ...countTable('Cases on which upstream differs, or could', runs, ({ summary }) => summary.repozero.differences),
    ...roundTables(runs),
    ...tableOf(
      { title: 'Tokens, cost and time' },
      runs,
      [RUN, ['agent', ({ config }) => config.agent], ['model', ({ config }) => config.model ?? undefined]],
      [
        ['attempts', ({ summary }) => summary.attempts],
        ['unfinished', ({ unfinished }) => unfinished.length || undefined],
        ['reused', ({ summary }) => summary.reused || undefined],
        ['tokens in', ({ analyses }) => analyses.usage.inputTokens.toLocaleString('en')],
        ['tokens out', ({ analyses }) => analyses.usage.outputTokens.toLocaleString('en')],
        ['cost', ({ analyses, currency }) => costText(analyses.usage.cost, currency)],
        ['total time', ({ analyses }) => duration(analyses.seconds.total)],
        ['median time', ({ analyses: { seconds } }) => (seconds.median === null ? NOTHING : duration(seconds.median))],
      ],
    ),
  ];
}
