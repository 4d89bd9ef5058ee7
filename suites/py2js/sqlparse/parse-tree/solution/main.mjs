import { readFileSync } from 'node:fs';
import { isSpace, parse, sourceOf } from './grouping.mjs';

function show(node, indent) {
  if (node.children) {
    console.log(`${indent}${node.type} <${sourceOf(node)}>`);
    for (const child of node.children) show(child, `${indent}  `);
  } else if (!isSpace(node)) {
    console.log(`${indent}${node.type} ${node.text}`);
  }
}

show(parse(readFileSync(0, 'utf8'))[0], '');
