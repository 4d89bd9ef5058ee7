import { z } from 'zod';

export const count = z.int().min(0);
export const positiveCount = z.int().min(1);
export const positive = z.number().gt(0);
export const share = z.number().min(0).max(1);
export const word = z.string().min(1);
export const labels = z.record(z.string(), z.string());

/** A string of some form. The error for any other string reads "expected <description>". */
export function text(pattern: RegExp, description: string): z.ZodString {
  return z.string().regex(pattern).meta({ description });
}

/** A file that users write. Unknown keys are errors, and `$schema` may point an editor at the schema. */
export function settingsFile<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  return z.strictObject({ $schema: z.string().optional(), ...shape });
}

/** A field that portjudge always writes, but does not ask of the files that it reads. */
export function written<Field extends z.ZodType>(field: Field): Field {
  return field.meta({ ...field.meta(), neverRequired: true });
}
