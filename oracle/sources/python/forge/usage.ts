import { type Field, itemsOf, type Shape } from '../../../survey/shape.ts';
import { isError } from '../../../survey/survey.ts';

const WRITTEN: Partial<Record<Shape['type'], string>> = {
  float: 'number',
  bytes: 'bytes, as a string of the code points 0 to 255',
  date: 'date, as `YYYY-MM-DD`',
  datetime: 'date and time without a zone, as `YYYY-MM-DDTHH:MM:SS`',
  timedelta: 'duration, as a number of seconds',
  decimal: 'exact decimal, as a string',
};

const PRINTING = `The result is printed as one line of JSON, as Python's \`json.dumps\` writes it:

- \`, \` between items, \`: \` after a key, and keys in the order of insertion. A tuple or an iterator is an array.
- In a string only \`"\`, \`\\\` and the characters below U+0020 are escaped, just as \`JSON.stringify\` does it.
- An integer has all its digits. A float has the fewest digits that give it back, with \`.0\` if it is whole, and has an
  exponent of at least two digits (\`1e-05\`, \`1.5e+16\`) if it is below 0.0001 or from 1e16 on.
  It may also be \`NaN\`, \`Infinity\` or \`-Infinity\`.
- Bytes are a string in lower-case hex, a set is a sorted array, and any other object is the string that \`str\` gives.`;

function describe(shape: Shape): string {
  if (shape.type === 'choice') return shape.values.map((value) => `\`${JSON.stringify(value)}\``).join(' or ');
  if (!['list', 'tuple', 'set', 'dict'].includes(shape.type)) return WRITTEN[shape.type] ?? shape.type;
  const items = itemsOf(shape as { items?: Shape[] }).map(describe);
  return `${shape.type === 'dict' ? 'object' : 'array'} of (${items.join(' or ')})`;
}

const STARTS: [RegExp, string][] = [
  [/^"/, 'string'],
  [/^\[/, 'array'],
  [/^\{/, 'object'],
  [/^(true|false)/, 'boolean'],
  [/^null/, 'null'],
  [/^-?\d+$/m, 'integer'],
  [/^/, 'float'],
];

export function pythonUsage(fields: Field[], outputs: Buffer[], isMethod: boolean): string {
  const results = outputs.filter((output) => !isError(output)).map(String);
  const types = new Set(results.map((result) => STARTS.find(([start]) => start.test(result))?.[1]));
  const errors = new Set(outputs.filter(isError).map((output) => `\`${String(output).trim()}\``));
  return [
    '## Input',
    (isMethod
      ? 'Two arguments, each a JSON object: those of the constructor (`self.` below), then those of the method.'
      : 'One argument: a JSON object with the arguments of the call by name.') +
      ' A number without a fraction is a Python `int`, and any other a `float`. Strings count in code points.',
    fields
      .map(({ name, shapes, isOptional }) => {
        return `- \`${name}\`: ${shapes.map(describe).join(' or ')}${isOptional ? '; may be left out' : ''}`;
      })
      .join('\n'),
    '## Output',
    `Types of result that were observed: ${[...types].sort().join(', ')}.`,
    PRINTING,
    ...(errors.size > 0 ? [`If the call raises, the line names the exception: ${[...errors].sort().join(', ')}.`] : []),
  ].join('\n\n');
}
