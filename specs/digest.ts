import { createHash } from 'node:crypto';

export function sha256(bytes: Uint8Array | string): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** Orders text by code unit, so that the order is the same in every locale. */
export function byText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

function canonical(value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return { sha256: sha256(value as Uint8Array) };
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Symbol.iterator in value ? [...(value as Map<string, unknown>)] : Object.entries(value);
  return {
    entries: entries
      .filter(([, entry]) => entry !== undefined)
      .sort(([a], [b]) => byText(a, b))
      .map(([key, entry]) => [key, canonical(entry)]),
  };
}

/** A content hash of JSON-like data, which may hold bytes and maps. The order of keys does not count. */
export function digestOf(value: unknown): string {
  return sha256(JSON.stringify(canonical(value)));
}
