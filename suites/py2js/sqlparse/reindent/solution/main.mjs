import { readFileSync } from 'node:fs';
import { parse } from './grouping.mjs';
import { layOut } from './layout.mjs';

function run(width) {
  if (!/^[+-]?\d+$/.test(width)) return 'error: indent_width requires an integer';
  if (Number(width) < 1) return 'error: indent_width requires a positive integer';
  const texts = parse(readFileSync(0, 'utf8')).map((statement) => layOut(statement, Number(width)));
  return texts.join('\n\n');
}

console.log(run(process.argv[2]));
