import type { Field, Json, Shape } from '../../../survey/shape.ts';
import type { Observed, PythonParameter, TracedCall } from './survey.ts';

/** The Python expression that makes a value of each type that JSON lacks, and the module that it needs. */
export const CONVERSIONS: Partial<Record<Shape['type'], { code: string; module?: string }>> = {
  bytes: { code: '$.encode("latin-1")' },
  tuple: { code: 'tuple($)' },
  set: { code: 'set($)' },
  date: { code: 'datetime.date.fromisoformat($)', module: 'datetime' },
  datetime: { code: 'datetime.datetime.fromisoformat($)', module: 'datetime' },
  timedelta: { code: 'datetime.timedelta(seconds=$)', module: 'datetime' },
  decimal: { code: 'decimal.Decimal($)', module: 'decimal' },
};

/** Tests pass wrong types on purpose, so a type counts only if this share of the calls has it. */
const MIN_SHARE = 0.15;
const MAX_NEIGHBOUR_HINTS = 60;

function isUsable({ type }: Shape): boolean {
  return type !== 'opaque' && type !== 'unknown';
}

/** One shape of each type. Items are kept only where JSON has them as they are. */
function merged(shapes: Shape[]): Shape[] {
  const byType = new Map<string, Shape>();
  for (const shape of shapes.filter(isUsable)) {
    const before = byType.get(shape.type);
    if (shape.type === 'choice' && before?.type === 'choice') {
      byType.set(shape.type, { ...shape, values: [...before.values, ...shape.values] });
    } else if (['list', 'tuple', 'set', 'dict'].includes(shape.type)) {
      const items = [before, shape].flatMap((each) => (each && 'items' in each ? (each.items ?? []) : []));
      const plain = items.map((item): Shape => (item.type === 'tuple' ? { ...item, type: 'list' } : item));
      byType.set(shape.type, { ...shape, items: merged(plain).filter(({ type }) => !CONVERSIONS[type]) } as Shape);
    } else byType.set(shape.type, { type: shape.type, ...('values' in shape && { values: shape.values }) } as Shape);
  }
  return [...byType.values()];
}

/** A driver cannot tell text from a date, so a field has either JSON's own types or one that is converted. */
function unambiguous(shapes: Shape[]): Shape[] {
  const plain = shapes.filter(({ type }) => !CONVERSIONS[type]);
  if (plain.some(({ type }) => type !== 'null')) return plain;
  return shapes.filter(({ type }) => CONVERSIONS[type]).slice(0, 1);
}

function shapesOf({ shapes: declared, passing, default: fallback }: PythonParameter, seen: Observed[]): Shape[] {
  const isCommon = ({ type }: Shape): boolean =>
    seen.filter(({ shape }) => shape.type === type).length >= MIN_SHARE * seen.length;
  const observed = [...seen.map(({ shape }) => shape).filter(isCommon), ...(fallback ? [fallback.shape] : [])];
  const told: Shape[] = passing === 'rest' ? [{ type: 'list', items: declared }] : declared.filter(isUsable);
  const agreeing = observed.filter(({ type }) => told.some((shape) => shape.type === type));
  const found = unambiguous(merged([...told, ...agreeing]));
  return found.length > 0 ? found : unambiguous(merged(observed));
}

const SCALARS: Record<string, Shape> = { str: { type: 'string' }, int: { type: 'integer' }, float: { type: 'float' } };

/** A function that asks whether an undeclared parameter is a `str` or a number takes that type, and may take a list of it too. */
function withTestedTypes(shapes: Shape[], { name, shapes: declared }: PythonParameter, source: string): Shape[] {
  if (declared.length > 0 || shapes.length === 0 || shapes.some(({ type }) => CONVERSIONS[type])) return shapes;
  const tests = [...source.matchAll(new RegExp(`\\bisinstance\\(${name}, (str|int|float)\\)`, 'g'))];
  const items = tests.map(([, type = '']) => SCALARS[type] as Shape);
  const isListed = items.length > 0 && new RegExp(`\\blist\\(\\s*${name}\\s*\\)`).test(source);
  return merged([...shapes, ...items, ...(isListed ? [{ type: 'list', items } as const] : [])]);
}

export interface Evidence {
  /** The function's own code. */
  source: string;
  /** The calls of this function, and of the whole library. */
  own: TracedCall[];
  all: TracedCall[];
  hints: Json[];
}

/** A parameter as a field, or the name of its type if no value of that can be written down. */
export function fieldOf(parameter: PythonParameter, { source, own, all, hints }: Evidence): Field | string {
  const { name, isOptional, shapes: declared } = parameter;
  const seenIn = (calls: TracedCall[]): Observed[] =>
    calls.flatMap(({ values }) => (Object.hasOwn(values, name) ? (values[name] ?? []) : []));
  const shapes = withTestedTypes(shapesOf(parameter, seenIn(own)), parameter, source);
  const opaque = declared.find((shape) => shape.type === 'opaque');
  if (shapes.length === 0 && opaque) return opaque.name;
  const seen = seenIn(own).length > 0 ? seenIn(own) : seenIn(all);
  const stride = Math.ceil(seen.length / MAX_NEIGHBOUR_HINTS);
  const known = seen.filter((_, index) => index % stride === 0).map(({ value }) => value);
  return { name, shapes, isOptional, absent: parameter.default?.value, hints: [...known, ...hints] };
}
