import type { Interval } from './estimate.ts';
import { seededRandom } from './random.ts';

const RESAMPLES = 1000;
const TAIL = 0.025;
const Z = 1.959964;

/** What one cluster of attempts adds to the numerator and the denominator of a rate. */
export interface Cluster {
  sum: number;
  weight: number;
}

/** The 95% percentile interval of a rate, from resampling whole clusters. It needs at least two. */
export function bootstrapInterval(clusters: Cluster[], seed: string): Interval | null {
  if (clusters.length < 2) return null;
  const random = seededRandom(seed);
  const rates = new Float64Array(RESAMPLES).map(() => {
    let [sum, weight] = [0, 0];
    for (let draw = 0; draw < clusters.length; draw++) {
      const cluster = clusters[Math.floor(random() * clusters.length)] as Cluster;
      sum += cluster.sum;
      weight += cluster.weight;
    }
    return sum / weight;
  });
  rates.sort();
  return [rates[RESAMPLES * TAIL - 1] ?? 0, rates[RESAMPLES * (1 - TAIL)] ?? 1];
}

/** Wilson's 95% score interval for a share of independent trials. */
export function wilsonInterval(rate: number, trials: number): Interval {
  const pull = Z ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

/** The 95% interval of a rate by the normal approximation, if the clusters are independent. */
export function normalInterval(rate: number, clusters: Cluster[]): Interval | null {
  if (clusters.length < 2) return null;
  const squares = clusters.reduce((total, { sum, weight }) => total + (sum - rate * weight) ** 2, 0);
  const weights = clusters.reduce((total, { weight }) => total + weight, 0);
  const reach = (Z * Math.sqrt((squares * clusters.length) / (clusters.length - 1))) / weights;
  return [Math.max(0, rate - reach), Math.min(1, rate + reach)];
}

/**
 * The least width for a mean of shares. A few tasks that happen to agree have no spread, yet some of the tasks that
 * were not tried may be unlike them all. Wilson's bound says how many, and those could score anything from 0 to 1.
 */
export function unseenInterval(rate: number, tasks: number): Interval {
  const [, unseen] = wilsonInterval(0, tasks);
  return [rate * (1 - unseen), Math.min(1, rate + (1 - rate) * unseen)];
}

export function widest(a: Interval | null, b: Interval | null): Interval | null {
  return a && b ? [Math.min(a[0], b[0]), Math.max(a[1], b[1])] : (a ?? b);
}
