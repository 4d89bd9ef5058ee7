import { parseJson } from '../parse-json.mjs';
import { Table } from '../table.mjs';
import { TableError } from '../errors.mjs';

export function fromJson(text, options) {
  const [names, ...objects] = parseJson(text);
  if (!Array.isArray(names)) throw new TableError('The JSON does not start with the field names.');
  const table = new Table(null, options);
  table.nameFields(names);
  table.addRows(objects.map((object) => names.map((name) => object[name])));
  return table;
}
