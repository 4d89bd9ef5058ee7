import { parse } from './parser.mjs';
import { simplify } from './simplify.mjs';

function show({ kind, detail, boost, children }, depth) {
  console.log('  '.repeat(depth) + kind + (detail ? ` ${detail}` : '') + (boost === 1 ? '' : ` ^${boost}`));
  for (const child of children) show(child, depth + 1);
}

show(simplify(parse(process.argv[2])), 0);
