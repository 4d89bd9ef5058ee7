import type { Report } from '../figures/figures.ts';
import { analysisTables } from './analyses.ts';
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
export function detailTables(report: Report): Table[] {
  const breakdowns = (['tier', 'category', 'library'] as const).flatMap((grouping) =>
    breakdownTables(report, grouping),
  );
  return [...ruleTables(report), ...breakdowns, ...groupTables(report), ...analysisTables(report)];
}

export function reportDocument(report: Report): Document {
  const trends = report.trends.flatMap((trend) => trendTables(trend, report));
  return {
    title: 'portjudge report',
    warnings: report.runs.flatMap(({ warnings }) => warnings),
    paragraphs: [],
    tables: [...headlineTables(report), ...trends, ...detailTables(report)],
    listings: [],
  };
}
