import { type Recipe, shellWord } from '../../images/recipes/recipe.ts';
import type { Sandbox } from '../../images/sandboxes.ts';
import { LastingError } from '../../specs/errors.ts';
import type { Files } from '../../specs/files/folder.ts';
import type { DriverTask, Input, Library } from '../../specs/suite/task.ts';
import { shorten } from '../../specs/visible.ts';
import type { LoadedProgram, Program } from '../execute.ts';
import type { LibrarySandbox } from '../sources/library.ts';
import type { Syntax } from './find.ts';

/** `switches` lets the changed files call the switches of mutants, and `checked` also detects undefined behaviour. */
export type BuildKind = 'plain' | 'switches' | 'checked';

/** The compiler's refusal of a changed library. `places` are the lines that it named. */
export class BuildFailure extends LastingError {
  readonly places: { file: string; line: number }[];

  constructor(log: string) {
    super(`the changed library does not compile:\n${shorten(log.trim(), 1000)}`);
    this.places = [...log.matchAll(/([^\s:]+):(\d+)[:,]/g)].map(([, file = '', line]) => ({
      file,
      line: Number(line),
    }));
  }
}

export interface JobInput extends Input {
  cpuSeconds: number;
  /** The SHA-256 of the original's stdout. Any other result is that of a fresh process, even in a job that may share. */
  expected?: string;
}

/** Inputs to run in order, with some mutants on. */
export interface MutantJob {
  on: number[];
  inputs: JobInput[];
  /** Whether inputs may run one after another in the same process, where a language is quicker so. */
  mayShare: boolean;
  endsAtDifference: boolean;
}

export interface MutantRun {
  /** The SHA-256 of the stdout, or `null` if the driver failed or passed a limit. */
  digest: string | null;
  cpuSeconds: number;
  /** A digit for each mutant, by id: 0 if it was not reached, 1 if it was, and 2 if it could have changed a value. */
  marks: string;
}

/** A build with switches that is ready for jobs. */
export interface MutantRunner {
  /** The marks that are made before a mutant can be switched on, as while a library is imported. */
  marksAtStart: string;
  run(jobs: MutantJob[]): Promise<MutantRun[][]>;
  /** Frees the sandbox for another build. */
  stop(): Promise<void>;
}

/** All that mutants and altered originals need of a source language. */
export interface Mutator {
  syntax: Syntax;
  /** An image that holds the library's source. */
  recipe(library: Library): Recipe;
  /** The library's files, by the names that coverage gives them. A file that cannot be changed is left out. */
  read(place: LibrarySandbox, names: string[]): Promise<Files>;
  /** Builds the driver with `changed` in place of those files of the library. Throws a `BuildFailure` if it cannot. */
  build(place: LibrarySandbox, changed: Files, kind: BuildKind): Promise<Program>;
  start(loaded: LoadedProgram, task: DriverTask): Promise<MutantRunner>;
}

/** Reads each named file from the first of the folders that holds it. */
export async function readFromFolders(sandbox: Sandbox, names: string[], folders: string[]): Promise<Files> {
  const print = `[ ! -f "$root/$name" ] || { base64 -w0 "$root/$name"; break; }`;
  const script = `for name; do for root in ${folders.map(shellWord).join(' ')}; do ${print}; done; echo; done`;
  const lines = (await sandbox.expect({ argv: ['sh', '-c', script, 'sh', ...names] })).toString().split('\n');
  return new Map(names.flatMap((name, index) => (lines[index] ? [[name, Buffer.from(lines[index], 'base64')]] : [])));
}
