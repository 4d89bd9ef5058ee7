import type { Input } from '../../../../specs/suite/task.ts';
import type { Call, Field } from '../inputs/shape.ts';

/** A driver for one function, made from its signature. */
export interface Harness {
  driver: string;
  fields: Field[];
  seeds: { call: Call; isPublished: boolean }[];
  encode: (call: Call) => Input;
  /** The part of the spec that says what the driver reads and prints, once every field has a type. */
  usage: (fields: Field[], outputs: Buffer[]) => string;
}

/** Drivers print a refusal of the library's as such a line. */
export function isError(stdout: Buffer): boolean {
  return stdout.toString('latin1', 0, 6) === 'error:';
}
