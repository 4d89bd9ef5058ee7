import type { Shape } from '../../../survey/shape.ts';
import type { CCallable, CType } from './survey.ts';

/** How a driver supplies a parameter. The first five are read from the command line. */
export type Role = 'number' | 'text' | 'buffer' | 'array' | 'capacity' | 'length' | 'out' | 'sink';

export interface CParameter {
  name: string;
  role: Role;
  /** The type of the value, or of what the pointer points to. */
  type: CType;
  /** Whether the function may write through the pointer, so that the driver prints what is there afterwards. */
  isWritten: boolean;
  shape?: Shape;
  /** What an `out` holds before the call: the room in the sink before it, if it names a size. */
  start?: number;
}

export const SINK_BYTES = 4096;

const LENGTH_NAME = /len|size|count|bytes|^(n|sz|nb|num|cap|capacity|max)$/i;
const OUTPUT_NAME = /out|dst|dest|buf|result/i;
const ROOM: Shape = { type: 'integer', range: ['0', '300'] };

export function isText(type: CType): boolean {
  return type.spelling === 'char';
}

function isByte(type: CType): boolean {
  return type.kind === 'void' || (type.kind === 'integer' && type.bits === 8);
}

export function numberShape(type: CType): Shape | undefined {
  if (type.kind === 'float') return { type: 'float' };
  if (type.kind === 'boolean') return { type: 'choice', values: [0, 1] };
  if (type.kind === 'enum') return { type: 'choice', values: Object.values(type.members) };
  if (type.kind !== 'integer') return undefined;
  // Whether a plain char has a sign depends on the processor.
  if (isText(type)) return { type: 'integer', range: ['0', '127'] };
  const limit = 2n ** BigInt(type.bits - Number(type.isSigned));
  return { type: 'integer', range: [String(type.isSigned ? -limit : 0n), String(limit - 1n)] };
}

type Declared = CCallable['parameters'][number];

function isLengthOf(target: CType, next?: Declared): boolean {
  if (next?.type.kind !== 'integer' || next.type.bits < 16) return false;
  if (next.type.written === 'size_t' || next.name === '') return true;
  // After a string, `n` or `count` is as often a number of times.
  return (isText(target) && target.isConst ? /len|size/i : LENGTH_NAME).test(next.name);
}

function pointerRole(name: string, target: CType, hasLength: boolean, isOnlyData: boolean): Role | undefined {
  if (!isByte(target)) {
    if (numberShape(target) === undefined) return undefined;
    if (hasLength && !(OUTPUT_NAME.test(name) && !isOnlyData)) return 'array';
    return target.isConst || hasLength ? undefined : 'out';
  }
  const isInput = target.isConst || (isOnlyData && !OUTPUT_NAME.test(name));
  if (!isInput) return target.kind === 'void' && !hasLength && !OUTPUT_NAME.test(name) ? undefined : 'sink';
  if (hasLength) return 'buffer';
  return target.kind === 'void' ? undefined : 'text';
}

/** What each parameter is for, by its type, name and neighbours, or why one cannot be supplied. */
export function classify({ parameters }: CCallable): CParameter[] | string {
  const isOnlyData = !parameters.some(({ type }) => type.kind === 'pointer' && type.to.isConst);
  const found: CParameter[] = [];
  for (const [index, { name: given, type }] of parameters.entries()) {
    const name = given || `arg${index + 1}`;
    const refusal = `takes a type without a written form: ${name} is ${type.written}`;
    const before = found.at(-1);
    if (before && ['buffer', 'array', 'sink'].includes(before.role) && isLengthOf(before.type, parameters[index])) {
      if (before.role === 'sink') found.push({ name, role: 'capacity', type, isWritten: false, shape: ROOM });
      else found.push({ name, role: 'length', type, isWritten: false });
    } else if (type.kind === 'pointer') {
      const role = pointerRole(name, type.to, isLengthOf(type.to, parameters[index + 1]), isOnlyData);
      if (role === undefined) return refusal;
      const items = [numberShape(type.to) ?? []].flat();
      const shapes: Partial<Record<Role, Shape>> = {
        text: { type: 'string' },
        buffer: { type: 'bytes' },
        array: { type: 'list', items },
      };
      const start = before?.role === 'sink' && type.to.kind === 'integer' && /len|size/i.test(name) ? SINK_BYTES : 0;
      found.push({ name, role, type: type.to, isWritten: !type.to.isConst, shape: shapes[role], start });
    } else {
      const shape = numberShape(type);
      if (shape === undefined) return refusal;
      found.push({ name, role: 'number', type, isWritten: false, shape });
    }
  }
  return found;
}
