import { parseJson } from './json.mjs';
import { Validation } from './validator.mjs';

const [schema, ...instances] = process.argv.slice(2).map(parseJson);
for (const instance of instances) {
  const errors = [...new Validation(schema, instance).errors()];
  console.log(errors.map(({ keyword, message }) => `${keyword}: ${message}`).join('; ') || 'valid');
}
