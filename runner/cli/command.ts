import type { ArgumentsCamelCase, Argv } from 'yargs';
import type { WorkOptions } from '../runs/events.ts';

export const EXIT = {
  finished: 0,
  regression: 1,
  notPassed: 1,
  badInput: 2,
  couldNotFinish: 3,
  tooManyErrors: 4,
  interrupted: 130,
};

/** What a command has to say on stdout: `json` with `--json`, else `text`. */
export interface CommandResult {
  json: unknown;
  /** With `--json` it goes to stderr, unless it only repeats the JSON (`isData`). */
  text: string;
  isData?: boolean;
  exitCode?: number;
}

/** Hand it to the library: it carries Ctrl-C in, and progress out. */
export type Console = Required<Pick<WorkOptions, 'signal' | 'onEvent'>>;

/** A command's module holds only its flags. `run` imports the rest, which keeps its `--help` quick. */
export interface Command<Flags = unknown> {
  flags: (parser: Argv) => Argv<Flags>;
  run(flags: ArgumentsCamelCase<Flags>, console: Console): Promise<CommandResult>;
}

/**
 * Lets TypeScript carry the types of the flags over to `run`. Export the result as `definition`: inside `export default`,
 * tsc does not rewrite the `.ts` of an `import()`.
 */
export function command<Flags>(definition: Command<Flags>): Command<Flags> {
  return definition;
}
