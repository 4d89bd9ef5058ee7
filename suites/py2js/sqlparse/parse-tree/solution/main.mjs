import { readFileSync } from 'node:fs';
import { buildTree } from './grouping.mjs';
import { isSpace, splitStatements, textOf } from './tokens.mjs';

function show(node, indent) {
  if (!node.children) return isSpace(node) ? '' : `${indent}${node.type} ${node.text}\n`;
  const children = node.children.map((child) => show(child, `${indent}  `));
  return `${indent}${node.type} <${textOf(node)}>\n${children.join('')}`;
}

const [first = []] = splitStatements(readFileSync(0, 'utf8'));
process.stdout.write(show(buildTree(first), ''));
