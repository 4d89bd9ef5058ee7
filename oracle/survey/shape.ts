export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** A type whose values can be written as JSON. Bytes are text of the code points 0 to 255. */
export type Shape =
  | { type: 'string' | 'bytes' | 'float' | 'boolean' | 'null' | 'date' | 'datetime' | 'timedelta' | 'decimal' }
  /** The bounds are decimal, and so is a value that a double cannot hold. */
  | { type: 'integer'; range?: [string, string] }
  | { type: 'list' | 'tuple' | 'set' | 'dict'; items?: Shape[] }
  | { type: 'choice'; values: Json[] }
  | { type: 'unknown' }
  | { type: 'opaque'; name: string };

/** One input of a driver. */
export interface Field {
  name: string;
  /** Empty while the type is still to be guessed. */
  shapes: Shape[];
  isOptional: boolean;
  /** What leaving it out stands for. */
  absent?: Json;
  /** Values from the function's code, its documentation and calls of its neighbours. */
  hints: Json[];
}

export type Call = Record<string, Json>;

const MAX_TEXT = 300;
const MAX_ITEMS = 40;

export function itemsOf({ items = [] }: { items?: Shape[] }): Shape[] {
  return items.length > 0 ? items : [{ type: 'integer' }, { type: 'string' }];
}

export function isRecord(value: unknown): value is Record<string, Json> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fitsInteger(value: Json, range?: [string, string]): boolean {
  if (range === undefined) return Number.isSafeInteger(value);
  if (!Number.isSafeInteger(value) && !(typeof value === 'string' && /^-?[1-9]\d{15,}$/.test(value))) return false;
  return BigInt(value as string) >= BigInt(range[0]) && BigInt(value as string) <= BigInt(range[1]);
}

function fitsText(text: string, type: Shape['type']): boolean {
  if (type === 'bytes') return !/[\u0100-\uffff]/.test(text);
  if (type === 'decimal') return /^-?\d+(\.\d+)?$/.test(text);
  if (type === 'date') return /^\d{4}-\d\d-\d\d$/.test(text);
  if (type === 'datetime') return /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d$/.test(text);
  return type === 'string' && text.isWellFormed();
}

/** Whether the value is of the shape, and one that every target language reads without loss. */
export function fits(value: Json, shape: Shape): boolean {
  switch (shape.type) {
    case 'null':
      return value === null;
    case 'boolean':
      return typeof value === 'boolean';
    case 'integer':
      return fitsInteger(value, shape.range);
    case 'float':
    case 'timedelta':
      return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER;
    case 'choice':
      return shape.values.includes(value);
    case 'list':
    case 'tuple':
    case 'set':
    case 'dict': {
      if (!(shape.type === 'dict' ? isRecord(value) : Array.isArray(value))) return false;
      const items = Object.values(value as Json[]);
      return items.length <= MAX_ITEMS && items.every((item) => itemsOf(shape).some((inner) => fits(item, inner)));
    }
    default:
      return typeof value === 'string' && value.length <= MAX_TEXT && fitsText(value, shape.type);
  }
}

/** The call in its one written form, or undefined if a value is missing or does not fit. */
export function conform(call: Call, fields: Field[]): Call | undefined {
  const entries: [string, Json][] = [];
  for (const { name, shapes, isOptional, absent } of fields) {
    const value = Object.hasOwn(call, name) ? call[name] : undefined;
    if (isOptional && (value === undefined || value === absent)) continue;
    if (value === undefined || !shapes.some((shape) => fits(value, shape))) return undefined;
    entries.push([name, value]);
  }
  return Object.fromEntries(entries);
}
