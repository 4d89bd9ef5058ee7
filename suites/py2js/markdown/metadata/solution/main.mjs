import { readFileSync } from 'node:fs';
import { toHtml } from './body.mjs';

function expandTabs(line) {
  return line.split('\t').reduce((expanded, piece) => expanded + ' '.repeat(4 - (expanded.length % 4)) + piece);
}

/** Removes the header from the front of the lines, and returns its values by key. */
function takeHeader(lines) {
  const metadata = new Map();
  let latestValues = null;
  if (lines[0].startsWith('---')) lines.shift();
  while (lines.length > 0) {
    const line = lines.shift();
    if (line === '' || line.startsWith('---') || line.startsWith('...')) break;
    const entry = /^ {0,3}([\w-]+):(.*)/.exec(line);
    if (entry) {
      const key = entry[1].toLowerCase();
      latestValues = [...(metadata.get(key) ?? []), entry[2].trim()];
      metadata.set(key, latestValues);
    } else if (latestValues && line.startsWith('    ')) {
      latestValues.push(line.trim());
    } else {
      lines.unshift(line);
      break;
    }
  }
  return metadata;
}

const lines = readFileSync(0, 'utf8')
  .split(/\r\n?|\n/)
  .map((line) => (line.trim() === '' ? '' : expandTabs(line)));
for (const [key, values] of takeHeader(lines)) {
  console.log(`${key} = [${values.map((value) => JSON.stringify(value)).join(', ')}]`);
}
console.log(`body: ${toHtml(lines.join('\n'))}`);
