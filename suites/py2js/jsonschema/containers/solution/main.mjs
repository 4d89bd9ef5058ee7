import { parseJson } from './json.mjs';
import { Validation, showPath } from './validator.mjs';

const [schema, ...instances] = process.argv.slice(2).map(parseJson);
for (const instance of instances) {
  const errors = [...new Validation(schema, instance).errors()];
  const lines = errors.map(({ path, keyword, message }) => `${showPath(path)} ${keyword}: ${message}`);
  console.log([`problems: ${lines.length}`, ...lines.sort()].join('\n'));
}
