/** Writes compact JSON with sorted keys. Sets become sorted arrays, and other objects their text. */
export function toJson(value) {
  if (typeof value === 'bigint') return String(value);
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(toJson).join(',')}]`;
  if (value instanceof Set) return toJson([...value].sort());
  if (value instanceof Map) {
    return `{${[...value.keys()]
      .sort()
      .map((key) => `${toJson(key)}:${toJson(value.get(key))}`)
      .join(',')}}`;
  }
  return toJson(String(value));
}
