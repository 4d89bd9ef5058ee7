import { readFileSync } from 'node:fs';
import { dump } from './collections.mjs';
import { parseJson } from './json.mjs';

const [style, stepText, widthText, charset] = process.argv.slice(2);
const step = Number(stepText) >= 2 && Number(stepText) <= 9 ? Number(stepText) : 2;
const width = Number(widthText) > 2 * step ? Number(widthText) : 80;
const options = { style, step, width, ascii: charset === 'ascii' };
console.log(dump(parseJson(readFileSync(0, 'utf8')), options));
