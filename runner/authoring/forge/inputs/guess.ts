import type { Call, Field, Shape } from '../../../../oracle/survey/shape.ts';
import { isError } from '../../../../oracle/survey/survey.ts';
import type { Random } from '../../../../oracle/vary/random.ts';
import { freshValue } from './values.ts';

const SAMPLES = 6;

/** Above this many fields of unknown type, they are all tried with the same one. */
const MAX_COMBINED = 3;

const TEXT: Shape = { type: 'string' };
const INTEGER: Shape = { type: 'integer' };
const LISTS: Shape[] = [
  { type: 'list', items: [INTEGER] },
  { type: 'list', items: [TEXT] },
  { type: 'dict', items: [INTEGER] },
];

/** The types to try, the likeliest for the name first. The order settles a tie, as when `a + b` works on both. */
function candidates(name: string): Shape[] {
  if (/(^|[._])(s|t|str|string|text|word|name|sep|line|\w*fix)\d?$/.test(name)) return [TEXT, INTEGER, ...LISTS];
  return /[^s]s$|list|seq|arr/.test(name) ? [...LISTS, TEXT, INTEGER] : [INTEGER, TEXT, ...LISTS];
}

function combinations(unknown: Field[]): Shape[][] {
  if (unknown.length > MAX_COMBINED) return [INTEGER, TEXT, ...LISTS].map((shape) => unknown.map(() => shape));
  return unknown.reduce<Shape[][]>(
    (starts, { name }) => starts.flatMap((start) => candidates(name).map((shape) => [...start, shape])),
    [[]],
  );
}

/** A type scores for each run that ends well, even with a refusal, and scores more if its results vary. */
function scoreOf(outputs: (Buffer | undefined)[]): number {
  const ended = outputs.filter((output) => output !== undefined);
  const results = ended.filter((output) => !isError(output)).map(String);
  return ended.length + (new Set(results).size > 1 ? SAMPLES : 0) + (results.length > 0 ? 1 : 0);
}

type RunCalls = (calls: Call[]) => Promise<(Buffer | undefined)[]>;

async function bestTypes(known: Field[], unknown: Field[], sample: RunCalls, random: Random): Promise<Field[]> {
  const options = combinations(unknown).map((shapes) =>
    unknown.map((field, index) => ({ ...field, shapes: shapes.slice(index, index + 1) })),
  );
  const callOf = (fields: Field[]): Call =>
    Object.fromEntries(fields.map((field) => [field.name, freshValue(field, random)]));
  const outputs = await sample(
    options.flatMap((option) => Array.from({ length: SAMPLES }, () => callOf([...known, ...option]))),
  );
  const scores = options.map((_, index) => scoreOf(outputs.slice(index * SAMPLES, (index + 1) * SAMPLES)));
  // A type within one point of the best wins if the name suggests it, since one sample can be unlucky.
  return options[scores.findIndex((score) => score >= Math.max(...scores) - 1)] ?? unknown;
}

/** Gives each field without a type the one on which the function does most. */
export async function guessTypes(fields: Field[], sample: RunCalls, random: Random): Promise<Field[]> {
  const unknown = fields.filter(({ shapes }) => shapes.length === 0);
  const needed = unknown.filter(({ isOptional }) => !isOptional);
  const required = fields.filter(({ shapes, isOptional }) => shapes.length > 0 && !isOptional);
  const guessed = needed.length > 0 ? await bestTypes(required, needed, sample, random) : [];
  const base = [...required, ...guessed];
  for (const field of unknown.filter(({ isOptional }) => isOptional)) {
    guessed.push(...(await bestTypes(base, [field], sample, random)));
  }
  return fields.map((field) => guessed.find(({ name }) => name === field.name) ?? field);
}
