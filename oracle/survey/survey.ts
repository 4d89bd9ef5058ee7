import type { Files } from '../../specs/files/folder.ts';
import type { FunctionFile } from '../../specs/formats/function.ts';
import type { LibraryFile } from '../../specs/formats/suite.ts';
import type { Input } from '../../specs/suite/task.ts';
import type { Call, Field } from './shape.ts';

/** A node of the symbol graph. */
export interface Definition {
  id: string;
  /** A C type counts as a class. */
  kind: 'function' | 'class' | 'variable';
  /** From the library's root, as coverage names it. */
  file: string;
  first: number;
  last: number;
  source: string;
  signature: string;
  doc: string;
  /** The ids of the library's definitions that it calls or reads. */
  uses: string[];
  /** What it uses from outside the library, such as `os.environ` or `fopen`. */
  outside: string[];
  /** The exceptions that it raises on purpose. */
  raises: string[];
  literals: (string | number)[];
  decisions: number;
  result: 'computed' | 'constant' | 'none';
  /** The callee, if all it does is hand its arguments on. */
  forwards: string | null;
}

/** What the analysis of any language reports. */
export interface Findings {
  definitions: Definition[];
  /** Files that could not be read, which hide whatever they define. */
  problems: string[];
}

/** A driver for one function, made from its signature. */
export interface DerivedDriver {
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

/** A function to be written, as its library has it. */
export interface FunctionDraft extends FunctionFile {
  /** The whole text of the module's file. */
  moduleSource: string;
  /** The module's import statements, then the variables, functions and classes that the function needs, each whole. */
  slice: string[];
}

/** A function of a library, in terms that hold for every language. */
export interface Subject {
  id: string;
  /** As a user of the library calls it. */
  name: string;
  /** What a driver imports or includes to reach it. */
  module?: string;
  signature: string;
  doc: string;
  /** Absent where only the library's headers are at hand. */
  definition?: Definition;
  /** The definition and all that it needs, nearest first. */
  reached: Definition[];
  /** What the language rules out, whoever writes the driver. */
  obstacle?: string;
  /** The driver that follows from the signature, or why none does. */
  derived: DerivedDriver | string;
  /** What a task of kind `function` needs, in a language that has such tasks. */
  functionDraft?: () => FunctionDraft;
}

/** The `docs` of a `library.json`, and the files that `src/` needs for them. */
export interface Documentation {
  named: NonNullable<LibraryFile['docs']>;
  files?: Files;
}

/** A library that is installed, pinned and analysed. */
export interface Surveyed {
  file: LibraryFile;
  src: Files;
  /** For the tasks of single functions, and for one of the whole library. */
  docs: Record<'short' | 'whole', Documentation>;
  subjects: Subject[];
  /** What the analysis could not read. */
  problems: string[];
}
