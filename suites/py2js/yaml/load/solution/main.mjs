import { readFileSync } from 'node:fs';
import { YamlError, reportingErrors } from './errors.mjs';
import { writeJson } from './json.mjs';
import { Parser } from './parser.mjs';

const hasContent = (text) => /^ *[^\s#]/m.test(text);

reportingErrors(() => {
  const input = readFileSync(0, 'utf8').replace(/\r\n?/g, '\n');
  if (/(?![\t\n])\p{Cc}/u.test(input)) throw new YamlError('ReaderError');
  const texts = input
    .split(/^(?=---(?!\S))|^\.\.\.(?!\S)/m)
    .filter(hasContent)
    .map((text) => text.replace(/^---(?!\S)/, '   '));
  const documents = texts.map((text) => new Parser(text).parse());
  for (const root of documents) console.log(writeJson(root, { sortKeys: true }));
});
