/** Whose lines were measured: the library's, only the driver's, or none because not even that could be built. */
export type CoverageScope = 'library' | 'driver' | 'none';

export interface Share {
  executed: number;
  total: number;
}

/** What a task's usable cases execute between them. */
export interface LockedCoverage {
  scope: CoverageScope;
  lines: Share;
  branches: Share;
}

/** How many hidden cases each port that does no work passes. */
export interface Baselines {
  empty: number;
  constant: number;
  lookup: number;
}

/** `lock.json`. Cases are keyed by their id. */
export interface Lock {
  format: 1;
  runs?: number;
  /** The version of every package that the oracle had. */
  resolved?: Record<string, string>;
  coverage?: LockedCoverage;
  baselines?: Baselines;
  /** The SHA-256 of each usable case's stdout, or its first digits. */
  outputs: Record<string, string>;
  /** Why each of the other cases is left out. */
  dropped: Record<string, string>;
}
