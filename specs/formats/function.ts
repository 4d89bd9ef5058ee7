import { z } from 'zod';
import { count, positiveCount, settingsFile, text } from './fields.ts';

const moduleName = text(
  /^[\p{ID_Continue}-]+(\.[\p{ID_Continue}-]+)*$/u,
  "a module's full name, such as string_utils.manipulation",
);
const project = text(/^\w[\w.+-]*(\/\w[\w.+-]*)*$/, 'a relative path such as test-apps/python-string-utils');

/** The RepoExec row that a task came from. `row` is its place in the file, from 0. */
const RepoExecRow = z.strictObject({ id: count, row: count, project });
export type RepoExecRow = z.infer<typeof RepoExecRow>;

/** `function.json` */
export const FunctionFile = settingsFile({
  module: moduleName,
  name: text(/^\p{ID_Continue}+(\.\p{ID_Continue}+)*$/u, "a function's name, or Class.method"),
  /** The function's line in the module, where several definitions have its name. */
  line: positiveCount.optional(),
  repoexec: RepoExecRow.optional(),
});
export type FunctionFile = z.infer<typeof FunctionFile>;

/** The fields of a row of RepoExec's data set that portjudge reads. */
export const RepoExecFields = z.object({
  id: z.union([count.max(999_999_999), text(/^[0-9]{1,9}$/, 'a whole number')]),
  project,
  module: moduleName,
  entry_point: text(/^\p{ID_Continue}+$/u, "a function's name"),
  solution: z.string(),
  prompt: z.string(),
  check: z.string(),
});
export type RepoExecFields = z.infer<typeof RepoExecFields>;

const Sample = z.union([
  z.string(),
  z.object({ task_id: z.union([count, z.string()]).optional(), prediction: z.string().nullable() }),
]);
export type Sample = z.infer<typeof Sample>;

/** RepoExec's `generations.json` holds one sample for each task, or a list of them. */
export const Generations = z.array(z.union([z.array(Sample), Sample]));
