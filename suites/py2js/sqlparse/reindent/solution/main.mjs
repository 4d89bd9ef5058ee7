import { readFileSync } from 'node:fs';
import { groupStatement } from './grouping.mjs';
import { layOut } from './layout.mjs';
import { tokenize } from './tokens.mjs';

function run(width) {
  if (!/^[+-]?\d+$/.test(width)) return 'error: indent_width requires an integer';
  if (Number(width) < 1) return 'error: indent_width requires a positive integer';
  return layOut(groupStatement(tokenize(readFileSync(0, 'utf8'))), Number(width));
}

console.log(run(process.argv[2]));
