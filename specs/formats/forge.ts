import { z } from 'zod';
import { written } from './fields.ts';

const Kept = z.object({
  id: z.string(),
  status: z.enum(['kept']),
  task: written(z.string()),
  hidden: written(z.int()),
  /** The share of the function's branches that the hidden cases take, or null where its source is not at hand. */
  coverage: written(z.number().nullable()),
  /** How many rounds of drawing more inputs it took. */
  rounds: written(z.int()),
  /** Who wrote the driver and its inputs. */
  author: written(z.enum(['derived', 'model'])),
  repairs: z.int().optional(),
  /** What falls short in a task that was kept all the same: that of a main entry point, or of a whole library. */
  weakness: z.string().optional(),
});
export type Kept = z.infer<typeof Kept>;

/** `skipped` was never tried, `dropped` made a poor task, and `error` is tried again by the next command. */
const Left = z.object({ id: z.string(), status: z.enum(['skipped', 'dropped', 'error']), reason: written(z.string()) });
export type Left = z.infer<typeof Left>;

const LibraryReport = z.object({
  name: z.string(),
  /** How the library was asked for, such as `pip roman`. */
  origin: z.string(),
  commit: z.string().optional(),
  /** Covers the library and the settings that its tasks depend on. */
  digest: z.string().optional(),
  /** Why the library could not be installed or analysed. */
  failure: z.string().optional(),
  /** What the analysis could not read. */
  problems: z.array(z.string()),
  functions: z.array(z.discriminatedUnion('status', [Kept, Left])),
});
export type LibraryReport = z.infer<typeof LibraryReport>;

/** `forge.json` */
export const ForgeFile = z.object({ format: z.literal(1), libraries: z.array(LibraryReport) });
export type ForgeFile = z.infer<typeof ForgeFile>;
