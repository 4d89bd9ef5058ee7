import type { Estimate } from '../statistics/estimate.ts';

/** What the terminal, Markdown and HTML all show. Every string is plain text, for each of them to escape. */
export interface Table {
  title: string;
  note?: string;
  head: string[];
  rows: string[][];
  /** How many columns at the left hold words. The others hold figures. */
  labels: number;
}

export const NOTHING = '-';

/** A column's heading, and its cell for a row. `undefined` is a figure that does not apply. */
export type Column<Row> = [head: string, cell: (row: Row) => string | number | undefined];

/** A column that applies to no row is left out, and so is a table without rows or figures. */
export function tableOf<Row>(
  about: Pick<Table, 'title' | 'note'>,
  rows: Row[],
  labels: Column<Row>[],
  figures: Column<Row>[],
): Table[] {
  const applies = ([, cell]: Column<Row>): boolean => rows.some((row) => cell(row) !== undefined);
  const columns = [...labels, ...figures].filter(applies);
  if (!figures.some(applies)) return [];
  const cells = rows.map((row) => columns.map(([, cell]) => String(cell(row) ?? NOTHING)));
  return [{ ...about, head: columns.map(([head]) => head), rows: cells, labels: labels.filter(applies).length }];
}

/** A rate in percentage points. Rounding never makes it 100 or 0. */
export function points(rate: number): string {
  return (rate > 0 && rate < 1 ? Math.min(99.9, Math.max(0.1, 100 * rate)) : 100 * rate).toFixed(1);
}

export function percent(rate: number | null): string {
  return rate === null ? NOTHING : `${points(rate)}%`;
}

export function signedPoints(change: number): string {
  return `${change > 0 ? '+' : ''}${(100 * change).toFixed(1)}`;
}

export function withInterval({ rate, interval }: Estimate): string {
  return interval === null ? percent(rate) : `${percent(rate)} (${interval.map(points).join('–')})`;
}

export function money(cost: number): string {
  return cost >= 1 || cost === 0 ? cost.toFixed(2) : String(Number(cost.toPrecision(3)));
}

/** A cost is `null` if a price is unknown, and `undefined` if no model was used. */
export function costText(cost: number, currency: string): string;
export function costText(cost: number | null | undefined, currency: string): string | undefined;
export function costText(cost: number | null | undefined, currency: string): string | undefined {
  return cost === null ? 'unknown' : cost === undefined ? undefined : `${money(cost)} ${currency}`;
}

export function duration(seconds: number): string {
  if (seconds < 120) return `${seconds.toFixed(1)} s`;
  return seconds < 7200 ? `${(seconds / 60).toFixed(1)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
