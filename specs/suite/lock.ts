/** `lock.json`. Cases are keyed by their id. */
export interface Lock {
  format: 1;
  runs?: number;
  /** The version of every package that the oracle had. */
  resolved?: Record<string, string>;
  /** The SHA-256 of each usable case's stdout, or its first digits. */
  outputs: Record<string, string>;
  /** Why each of the other cases is left out. */
  dropped: Record<string, string>;
}
