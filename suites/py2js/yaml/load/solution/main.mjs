import { readFileSync } from 'node:fs';
import { reportingErrors } from './errors.mjs';
import { writeJson } from './json.mjs';
import { Parser } from './parser.mjs';

const hasContent = (text) => /^ *[^\s#]/m.test(text);

reportingErrors(() => {
  const texts = readFileSync(0, 'utf8')
    .split(/^(?:---|\.\.\.)(?!\S)/m)
    .filter(hasContent);
  const documents = texts.map((text) => new Parser(text).parse());
  for (const root of documents) console.log(writeJson(root, { sortKeys: true }));
});
