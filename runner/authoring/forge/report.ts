import type { Kept, Left, LibraryReport } from '../../../specs/formats/forge.ts';

export type { Kept, Left, LibraryReport };

/** What became of one function. */
export type Outcome = Kept | Left;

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
