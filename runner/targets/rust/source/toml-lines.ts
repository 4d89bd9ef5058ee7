import { parseManifest } from '../layout.ts';
import { tableOf } from '../../table.ts';

const MAX_LINES = 5000;

/** The keys of a header such as `[target.'cfg(unix)'.dependencies]`, read by the real parser. */
function keysOf(header: string): string[] {
  const parsed = parseManifest(header.slice(0, 1000));
  const keys = [];
  let entry = 'tables' in parsed ? Object.entries(parsed.tables)[0] : undefined;
  for (; entry !== undefined; entry = Object.entries(tableOf(entry[1]))[0]) keys.push(entry[0]);
  return keys;
}

/** Finds the line that sets a key, or else the nearest table around it. The TOML parser keeps no positions. */
export function keyLines(text: string): (...keys: string[]) => number | undefined {
  const lines = new Map<string, number>();
  let table: string[] = [];
  for (const [index, raw] of text.split('\n', MAX_LINES).entries()) {
    const line = raw.trim();
    const isHeader = line.startsWith('[');
    const own = isHeader ? keysOf(line) : /^[^#=]+=/.test(line) ? keysOf(`[${line.split('=')[0]}]`) : [];
    if (isHeader && own.length > 0) table = own;
    const keys = isHeader ? own : [...table, ...own];
    for (let length = 1; length <= Math.min(keys.length, 4); length += 1) {
      const id = keys.slice(0, length).join('\0');
      if (!lines.has(id)) lines.set(id, index + 1);
    }
  }
  return (...keys) =>
    keys.map((_, cut) => lines.get(keys.slice(0, keys.length - cut).join('\0'))).find((line) => line !== undefined);
}
