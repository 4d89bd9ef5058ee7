export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** A rate over nothing is `null`. */
export function share(part: number, whole: number): number | null {
  return whole === 0 ? null : part / whole;
}

export function mean(values: number[]): number | null {
  return share(sum(values), values.length);
}

/** Keys are in the order in which they first appear. */
export function groupBy<T, Key>(items: T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.get(key)?.push(item) === undefined) groups.set(key, [item]);
  }
  return groups;
}

/** How often each name occurs. */
export function tally(names: (string | undefined)[]): Record<string, number> {
  const known = names.filter((name) => name !== undefined);
  return Object.fromEntries([...groupBy(known, (name) => name)].map(([name, same]) => [name, same.length]));
}

export function inBatches<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
