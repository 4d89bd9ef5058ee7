import { seededRandom } from './random.ts';

const RESAMPLES = 1000;
const TAIL = 0.025;
const Z = 1.959964;

export type Interval = [low: number, high: number];

/** What one cluster adds to the top and the bottom of a rate. */
export interface Cluster {
  sum: number;
  weight: number;
}

/** The 95% percentile interval of a rate, from resampling whole clusters. One cluster says nothing of the spread. */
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
