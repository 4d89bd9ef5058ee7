export interface Kept {
  id: string;
  status: 'kept';
  task: string;
  hidden: number;
  /** The share of the function's branches that the hidden cases take, or null where its source is not at hand. */
  coverage: number | null;
  /** Of oversampling. */
  rounds: number;
  /** Who wrote the driver and its inputs. */
  author: 'derived' | 'model';
  repairs?: number;
}

/** `skipped` was never tried, `dropped` made a poor task, and `error` is tried again by the next command. */
export interface Left {
  id: string;
  status: 'skipped' | 'dropped' | 'error';
  reason: string;
}

/** What became of one function. */
export type Outcome = Kept | Left;

export interface LibraryReport {
  name: string;
  /** What it was asked for by, such as `pip roman`. */
  origin: string;
  commit?: string;
  /** Covers the library and the settings that its tasks depend on. */
  digest?: string;
  /** Why it could not be installed or analysed. */
  failure?: string;
  /** What the analysis could not read. */
  problems: string[];
  functions: Outcome[];
}

export interface ForgeReport {
  suite: string;
  summary: { libraries: number; failed: number; kept: number; reused: number; meanCoverage: number | null };
  libraries: LibraryReport[];
}

export function keptOf({ functions }: LibraryReport): Kept[] {
  return functions.filter((outcome) => outcome.status === 'kept');
}

export function meanCoverage(kept: Kept[]): number | null {
  const measured = kept.flatMap(({ coverage }) => coverage ?? []);
  return measured.length === 0 ? null : measured.reduce((sum, share) => sum + share) / measured.length;
}
