export type Interval = [low: number, high: number];

/** A rate with its 95% interval. Both are `null` when nothing was scored. */
export interface Estimate {
  rate: number | null;
  interval: Interval | null;
}
