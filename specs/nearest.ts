import { closest, distance } from 'fastest-levenshtein';

/** A hint to append to a message about an unknown name, or nothing when no valid name is close. */
export function didYouMean(name: string, valid: readonly string[]): string {
  if (valid.length === 0) return '';
  const nearest = closest(name, valid);
  return distance(name, nearest) <= Math.max(2, name.length / 2) ? ` (did you mean "${nearest}"?)` : '';
}
