import { featuredRuns, type Report, type RunReport, runsOf } from '../../figures/figures.ts';
import type { Trend } from '../../figures/trend.ts';
import type { Markup } from '../../formats/markup.ts';
import { suitesOf } from '../../tables/analyses.ts';
import { percent } from '../../tables/table.ts';
import { isNews } from '../../tables/trend.ts';
import { type Axis, plot, type Point, type Series, spreadTicks } from './plot.ts';

function seriesOf(report: Report, pointsOf: (run: RunReport) => Point[]): Series[] {
  return featuredRuns(report)
    .map((run, colour) => ({ name: `${run.name}: ${suitesOf(run)}`, colour, points: pointsOf(run) }))
    .filter(({ points }) => points.length > 0);
}

function scorePoint(run: RunReport, x: number): Point[] {
  const { rate, interval } = run.scores.exact.micro.allPass;
  return rate === null
    ? []
    : [{ x, y: rate, interval, title: `${run.name}: ${percent(rate)}`, isDoubtful: !isNews(run) }];
}

/** Round steps from 0 to at least `most`. */
function roundTicks(most: number): Axis['ticks'] {
  const unit = 10 ** Math.floor(Math.log10(most / 4));
  const step = unit * ([1, 2, 5].find((size) => size * unit * 5 >= most) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => [
    index * step,
    String(Number((index * step).toPrecision(3))),
  ]);
}

/** Without any price, tokens stand in for cost. */
export function costChart(report: Report): Markup[] {
  const isPriced = report.runs.some(({ analyses }) => analyses.costPerAttempt);
  const series = seriesOf(report, (run) => {
    const { costPerAttempt, usage } = run.analyses;
    const spent = isPriced ? costPerAttempt : (usage.inputTokens + usage.outputTokens) / 1000 / run.summary.attempts;
    return spent === null ? [] : scorePoint(run, spent);
  });
  const most = Math.max(0, ...series.flatMap(({ points }) => points.map(({ x }) => x)));
  const title = isPriced ? 'cost per attempt' : 'thousand tokens per attempt';
  return most === 0 ? [] : [plot('All-pass rate against cost', { title, ticks: roundTicks(most) }, series)];
}

export function refinementChart(report: Report): Markup[] {
  const series = seriesOf(report, ({ name, analyses: { rounds } }) =>
    (rounds.length > 1 ? rounds : []).map(({ round, allPassRate }) => {
      return { x: round, y: allPassRate ?? 0, title: `${name}, round ${round}: ${percent(allPassRate)}` };
    }),
  );
  if (series.length === 0) return [];
  const ticks = spreadTicks(Math.max(...series.map(({ points }) => points.length)), String);
  return [plot('All-pass rate by refinement round', { title: 'round', ticks }, series)];
}

export function trendChart(trend: Trend, report: Report): Markup {
  const runs = runsOf(trend, report);
  const axis = {
    title: 'run (hollow: unfinished or only reused)',
    ticks: spreadTicks(runs.length, (at) => trend.runs[at] ?? ''),
  };
  const name = [...new Set(runs.map(suitesOf))].join('; ');
  return plot('All-pass rate over time', axis, [{ name, colour: 0, points: runs.flatMap(scorePoint) }]);
}
