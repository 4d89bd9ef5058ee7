import { readFileSync } from 'node:fs';
import { dump } from './collections.mjs';
import { parseJson } from './json.mjs';

const [style, step, width, charset] = process.argv.slice(2);
const options = { style, step: Number(step), width: Number(width), ascii: charset === 'ascii' };
console.log(dump(parseJson(readFileSync(0, 'utf8')), options));
