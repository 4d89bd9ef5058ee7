import { readFileSync } from 'node:fs';
import { parseDocument } from './parser.mjs';
import { toHtml } from './html.mjs';

console.log(toHtml(parseDocument(readFileSync(0, 'utf8'))));
