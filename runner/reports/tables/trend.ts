import { type Report, type RunReport, runsOf } from '../figures/figures.ts';
import type { Flip, Trend } from '../figures/trend.ts';
import { isOnlyReused } from '../stored/load.ts';
import { suitesOf } from './analyses.ts';
import { type Column, percent, signedPoints, type Table, tableOf } from './table.ts';

const LISTED_FLIPS = 50;

/** Whether a run is finished and has verdicts of its own, so that it is a real point on a trend. */
export function isNewResult(run: RunReport): boolean {
  return run.complete && !isOnlyReused(run);
}

function markOf(rate: number | null): string {
  return rate === null ? '·' : rate === 1 ? '●' : rate === 0 ? '○' : '◐';
}

function nightTable(runs: RunReport[]): Table[] {
  const change = (run: RunReport): string | undefined => {
    const before = runs.slice(0, runs.indexOf(run)).findLast(isNewResult)?.summary.allPassRate ?? null;
    const now = run.summary.allPassRate;
    return isNewResult(run) && before !== null && now !== null ? signedPoints(now - before) : undefined;
  };
  const labels: Column<RunReport>[] = [
    ['run', ({ name }) => name],
    ['suite', suitesOf],
    ['state', (run) => (isNewResult(run) ? undefined : run.complete ? 'only reused' : 'unfinished')],
  ];
  return tableOf({ title: 'Trend' }, runs, labels, [
    ['scored', ({ summary }) => summary.scored],
    ['all-pass', ({ summary }) => percent(summary.allPassRate)],
    ['change', change],
    ['errors', ({ summary }) => summary.errors],
    ['reused', ({ summary }) => summary.reused],
  ]);
}

function flipTable({ flips }: Trend): Table[] {
  const cut = flips.length > LISTED_FLIPS ? ` These are ${LISTED_FLIPS} of ${flips.length}; the JSON has all.` : '';
  const note = `Oldest run first: ● passed, ○ failed, ◐ some attempts passed, · not scored.${cut}`;
  const labels: Column<Flip>[] = [
    ['task', ({ task }) => task],
    ['history', ({ history }) => history.map(markOf).join('')],
  ];
  return tableOf({ title: 'Tasks that flip', note }, flips.slice(0, LISTED_FLIPS), labels, [
    ['flips', (flip) => flip.flips],
  ]);
}

export function trendTables(trend: Trend, report: Report): Table[] {
  return [...nightTable(runsOf(trend, report)), ...flipTable(trend)];
}
