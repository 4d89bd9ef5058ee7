import { hasType, isObject } from './assertions.mjs';
import { parseJson } from './json.mjs';
import { Validation, showPath } from './validator.mjs';

const showError = ({ path, schemaPath, message }) => `${showPath(path)} #/${schemaPath.join('/')}: ${message}`;

function printErrors(errors, indent) {
  for (const error of errors) {
    console.log(indent + showError(error));
    printErrors(error.context, `${indent}  `);
  }
}

/** Ranks an error. Siblings share their parent's path, so whole paths order them as relative paths do. */
function rankOf({ path, keyword, schema, instance }) {
  const fitsType = isObject(schema) && schema.has('type') && hasType(instance, schema.get('type'));
  return [-path.length, ...path, keyword !== 'anyOf' && keyword !== 'oneOf', !fitsType];
}

function compareRanks(firstError, secondError) {
  const [first, second] = [firstError, secondError].map(rankOf);
  const index = first.findIndex((part, position) => part !== second[position]);
  if (index < 0) return 0;
  return first[index] < second[index] ? -1 : 1;
}

function bestMatch(errors) {
  let best = errors.reduce((highest, error) => (compareRanks(error, highest) > 0 ? error : highest));
  while (best.context.length > 0) {
    const [lowest, runnerUp] = best.context.toSorted(compareRanks);
    if (runnerUp && compareRanks(lowest, runnerUp) === 0) break;
    best = lowest;
  }
  return best;
}

const [schema, ...instances] = process.argv.slice(2).map(parseJson);
for (const instance of instances) {
  const errors = [...new Validation(schema, instance).errors()];
  printErrors(errors, '');
  console.log(errors.length > 0 ? `best: ${showError(bestMatch(errors))}` : 'valid');
}
