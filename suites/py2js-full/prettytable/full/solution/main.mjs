import { readFileSync } from 'node:fs';
import process from 'node:process';
import { TableError } from './errors.mjs';
import { parseJson } from './parse-json.mjs';
import { runSteps } from './steps.mjs';

const output = [];
const print = (text) => output.push(`${text}\n`);

try {
  runSteps(parseJson(readFileSync(0, 'utf8')), print);
} catch (error) {
  if (!(error instanceof TableError)) throw error;
  print('error');
}
process.stdout.write(output.join(''));
