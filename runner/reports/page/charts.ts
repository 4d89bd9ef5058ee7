import { groupBy } from '../../../specs/lists.ts';
import { BUDGET_AXES, type BudgetPoint, scoresByBudget } from '../figures/budgets.ts';
import { featuredRuns, type Report, type RunReport, runsOf } from '../figures/figures.ts';
import type { Trend } from '../figures/trend.ts';
import { suitesOf } from '../tables/analyses.ts';
import { percent } from '../tables/table.ts';
import { isNewResult } from '../tables/trend.ts';
import type { Chart, Point } from './data.ts';

function seriesOf(report: Report, runs: RunReport[], pointsOf: (run: RunReport) => Point[]): Chart['series'] {
  return runs
    .map((run) => ({ name: `${run.name}: ${suitesOf(run)}`, colour: report.runs.indexOf(run), points: pointsOf(run) }))
    .filter(({ points }) => points.length > 0);
}

function scorePoint(run: RunReport, x: number): Point[] {
  const { rate, interval } = run.scores.exact.micro.allPass;
  if (rate === null) return [];
  return [{ x, y: rate, interval, title: `${run.name}: ${percent(rate)}`, isDoubtful: !isNewResult(run) }];
}

/** Round steps from 0 to at least `most`. */
function roundTicks(most: number): Chart['ticks'] {
  const unit = 10 ** Math.floor(Math.log10(most / 4));
  const step = unit * ([1, 2, 5].find((size) => size * unit * 5 >= most) ?? 10);
  const places = Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
  return places.map((at) => [at, String(Number(at.toPrecision(3)))]);
}

/** At most six of the whole numbers below `count`, both ends included. */
function spreadTicks(count: number, labelOf: (at: number) => string): Chart['ticks'] {
  const step = Math.ceil((count - 1) / 4);
  const places = Array.from({ length: count }, (_, at) => at);
  const kept = places.filter((at) => at === count - 1 || (at % step === 0 && at + step / 2 < count - 1));
  return kept.map((at) => [at, labelOf(at)]);
}

/** Each currency gets a chart of its own. If no run has a price, tokens stand in for cost. */
function costCharts(report: Report): Chart[] {
  const isPriced = report.runs.some(({ analyses }) => analyses.costPerAttempt);
  const byUnit = groupBy(featuredRuns(report), ({ currency }) => (isPriced ? currency : 'thousand tokens'));
  return [...byUnit].flatMap(([unit, runs]) => {
    const series = seriesOf(report, runs, (run) => {
      const tokens = run.attempts.reduce((total, { usage }) => total + usage.inputTokens + usage.outputTokens, 0);
      const spent = isPriced ? run.analyses.costPerAttempt : tokens / 1000 / run.attempts.length;
      return spent === null ? [] : scorePoint(run, spent);
    });
    const most = Math.max(0, ...series.flatMap(({ points }) => points.map(({ x }) => x)));
    if (most === 0) return [];
    return [{ title: 'All-pass rate against cost', axis: `${unit} per attempt`, ticks: roundTicks(most), series }];
  });
}

function refinementCharts(report: Report): Chart[] {
  const series = seriesOf(report, featuredRuns(report), ({ name, analyses: { rounds } }) =>
    (rounds.length > 1 ? rounds : []).map(({ round, allPassRate }) => {
      return { x: round, y: allPassRate ?? 0, title: `${name}, round ${round}: ${percent(allPassRate)}` };
    }),
  );
  if (series.length === 0) return [];
  const ticks = spreadTicks(Math.max(...series.map(({ points }) => points.length)), String);
  return [{ title: 'All-pass rate by refinement round', axis: 'round', ticks, series }];
}

type BudgetRate = Exclude<keyof BudgetPoint, 'budget'>;

/** Runs that were made with `--curve`, at every budget along one axis. Each rate is a line, named by its label. */
function budgetChart(
  report: Report,
  title: string,
  axis: (typeof BUDGET_AXES)[number],
  rates: [BudgetRate, string][],
): Chart[] {
  const runs = featuredRuns(report).filter(
    ({ currency }, _, [first]) => axis !== 'cost' || currency === first?.currency,
  );
  const lines = rates.flatMap(([rate, label]) =>
    seriesOf(report, runs, (run) =>
      scoresByBudget(run.attempts, axis).map(({ budget: x, [rate]: y }) => ({
        x,
        y,
        title: `${run.name}, ${label}: ${percent(y)}`,
      })),
    ).map((line) => ({ ...line, name: `${line.name}, ${label}` })),
  );
  if (lines.length === 0) return [];
  const series = lines.map((line, colour) => ({ ...line, colour }));
  const unit = { step: 'steps', tokens: 'tokens', cost: runs[0]?.currency }[axis];
  const most = Math.max(...series.map(({ points }) => points.at(-1)?.x ?? 0));
  return [{ title, axis: `${unit} allowed for an attempt`, ticks: roundTicks(most), series }];
}

function budgetCharts(report: Report): Chart[] {
  const scores: [BudgetRate, string][] = [
    ['allPassRate', 'all-pass'],
    ['casePassRate', 'cases'],
  ];
  const drift: [BudgetRate, string][] = [
    ['brokenCaseRate', 'cases'],
    ['brokenRuleRate', 'attempts that break a rule'],
  ];
  return [
    ...BUDGET_AXES.flatMap((axis) => budgetChart(report, 'Score at each budget', axis, scores)),
    ...budgetChart(report, 'Drift: right earlier, and broken since', 'step', drift),
  ];
}

function trendChart(trend: Trend, report: Report): Chart {
  const runs = runsOf(trend, report);
  const name = `${trend.runs.at(-1)} and earlier: ${[...new Set(runs.map(suitesOf))].join('; ')}`;
  return {
    title: 'All-pass rate over time',
    axis: 'run (hollow: unfinished or only reused)',
    ticks: spreadTicks(runs.length, (at) => trend.runs[at] ?? ''),
    series: [{ name, colour: 0, points: runs.flatMap(scorePoint) }],
  };
}

export function chartsOf(report: Report): Chart[] {
  return [
    ...report.trends.map((trend) => trendChart(trend, report)),
    ...costCharts(report),
    ...refinementCharts(report),
    ...budgetCharts(report),
  ];
}
