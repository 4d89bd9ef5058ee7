import { sha256 } from '../../../specs/digest.ts';
import { type AttemptResult, totalUsage } from '../../../specs/results/attempt.ts';
import { plainText } from '../../../specs/visible.ts';
import { featuredRuns, type Report, type RunReport } from '../figures/figures.ts';
import type { Ranking, Standing } from '../figures/ranking.ts';
import { groupOf } from '../figures/scores.ts';
import type { StoredRun } from '../stored/load.ts';
import type { UnfinishedAttempt } from '../stored/unfinished.ts';
import { reportDocument } from '../tables/document.ts';
import { conclusionOf } from '../tables/ranking.ts';
import { costText } from '../tables/table.ts';
import { chartsOf } from './charts.ts';
import type { AttemptRow, Board, BoardRow, Detail, Overview } from './data.ts';

export type AnyAttempt = AttemptResult | UnfinishedAttempt;

export function attemptsIn(run: StoredRun): AnyAttempt[] {
  return [...run.results.attempts, ...run.unfinished];
}

/** It stays the same while a run goes on, and when the attempt gets its verdict. */
export function attemptId(run: { name: string }, { task, attempt }: AnyAttempt): string {
  return sha256(JSON.stringify([run.name, task, attempt])).slice(0, 16);
}

/**
 * All that reaches the page goes through here. Control characters become escapes, so that none can reorder a line,
 * and no `<` is left to close the element that holds the JSON.
 */
export function pageJson(value: Overview | Detail): string {
  const json = JSON.stringify(value, (_, item: unknown) => (typeof item === 'string' ? plainText(item) : item));
  return json.replaceAll('<', '\\u003c');
}

function attemptRow(run: RunReport, index: number, found: AnyAttempt): AttemptRow {
  const { task, attempt, usage, seconds } = found;
  const cost = usage.cost === null ? undefined : costText(usage.cost, run.currency);
  const row = { id: attemptId(run, found), run: index, task, attempt, steps: usage.steps, cost, seconds };
  if (!('verdict' in found)) return { ...row, state: found.isRunning ? 'running' : 'interrupted', passed: 0, total: 0 };
  const { verdict, passed, total, diagnosis, tier, ending } = found;
  return { ...row, state: verdict, passed, total, cause: diagnosis?.cause, tier, ending };
}

function spendOf(run: RunReport, suite: string): Pick<BoardRow, 'cost' | 'costDetail'> {
  const paid = [...run.attempts, ...run.unfinished].filter((attempt) => groupOf(attempt, 'suite') === suite);
  const { cost, inputTokens, outputTokens } = totalUsage(paid);
  const tokens = `${new Intl.NumberFormat('en', { notation: 'compact' }).format(inputTokens + outputTokens)} tokens`;
  if (cost === undefined) return { cost: run.config.model === null ? 'no model' : '-', costDetail: '' };
  if (cost === null) return { cost: 'no price', costDetail: tokens };
  const detail = run.complete ? `${costText(cost / paid.length, run.currency)} an attempt` : `so far, ${tokens}`;
  return { cost: costText(cost, run.currency), costDetail: detail };
}

function boardOf(ranking: Ranking, { runs }: Report): Board {
  const rowOf = ({ run: name, rank, allPass, casePass, scored }: Standing): BoardRow[] => {
    const run = runs.find((found) => found.name === name);
    const { errors = 0, endings = {} } = run?.breakdown.suite.find(({ suite }) => suite === ranking.suite) ?? {};
    if (run === undefined) return [];
    return [
      { run: runs.indexOf(run), rank, allPass, casePass, scored, errors, endings, ...spendOf(run, ranking.suite) },
    ];
  };
  return { suite: ranking.label, ...conclusionOf(ranking), rows: ranking.standings.flatMap(rowOf) };
}

/** `runs` are those that the report was made from, in its order. */
export function overviewOf(report: Report, runs: StoredRun[]): Overview {
  const { warnings, tables } = reportDocument(report);
  const featured = featuredRuns(report);
  return {
    isRedacted: report.runs.every(({ redacted }) => redacted),
    warnings,
    boards: report.rankings.map((ranking) => boardOf(ranking, report)),
    runs: report.runs.map((run, index) => ({
      name: run.name,
      setup: [run.config.agent, run.config.model].filter(Boolean).join(' · '),
      targets: Object.fromEntries(run.config.suites.map(({ name, target = '' }) => [name, target])),
      finished: run.attempts.length,
      planned: runs[index]?.planned ?? 0,
      isFeatured: featured.includes(run),
    })),
    attempts: report.runs.flatMap((run, index) =>
      [...run.attempts, ...run.unfinished].map((attempt) => attemptRow(run, index, attempt)),
    ),
    charts: chartsOf(report),
    tables,
  };
}
