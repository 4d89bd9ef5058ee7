import { parseJson } from './json.mjs';
import { UnresolvableReference, Validation, showPath } from './validator.mjs';

const [schema, ...instances] = process.argv.slice(2).map(parseJson);
for (const instance of instances) {
  try {
    for (const { path, keyword, message } of new Validation(schema, instance).errors()) {
      console.log(`${showPath(path)} ${keyword}: ${message}`);
    }
  } catch (error) {
    if (!(error instanceof UnresolvableReference)) throw error;
    console.log('error: unresolvable reference');
  }
  console.log('--');
}
