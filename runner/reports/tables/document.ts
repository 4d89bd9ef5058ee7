import type { Report } from '../figures/figures.ts';
import { coverageWarnings } from '../figures/ranking.ts';
import { analysisTables } from './analyses.ts';
import { conclusionOf, rankingTables } from './ranking.ts';
import { breakdownTables, groupTables, headlineTables, ruleTables } from './scores.ts';
import type { Table } from './table.ts';
import { trendTables } from './trend.ts';

/** A report or a comparison as a person reads it, in the terminal or as Markdown. */
export interface Document {
  title: string;
  warnings: string[];
  paragraphs: string[];
  tables: Table[];
  /** Lines to show as they are, each lot under a title. */
  listings: { title: string; lines: string[] }[];
}

/** All but the headline scores and the trends. */
function detailTables(report: Report): Table[] {
  const breakdowns = (['tier', 'category', 'library'] as const).flatMap((grouping) =>
    breakdownTables(report, grouping),
  );
  return [...ruleTables(report), ...breakdowns, ...groupTables(report), ...analysisTables(report)];
}

export function reportDocument(report: Report): Document {
  const trends = report.trends.flatMap((trend) => trendTables(trend, report));
  const contests = report.rankings.filter(({ standings }) => standings.length > 1);
  return {
    title: 'portjudge report',
    warnings: [...report.rankings.flatMap(coverageWarnings), ...report.runs.flatMap(({ warnings }) => warnings)],
    paragraphs: contests.map((ranking) => {
      const { headline, explanation } = conclusionOf(ranking);
      return `${ranking.label}: ${headline}. ${explanation}`;
    }),
    tables: [...headlineTables(report), ...contests.flatMap(rankingTables), ...trends, ...detailTables(report)],
    listings: [],
  };
}
