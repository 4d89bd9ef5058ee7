import type { Json, Shape } from '../inputs/shape.ts';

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

export interface Observed {
  value: Json;
  shape: Shape;
}

export interface PythonParameter {
  name: string;
  passing: 'position' | 'name' | 'rest' | 'keyword';
  /** From the annotation or the docstring. */
  shapes: Shape[];
  isOptional: boolean;
  default?: Observed;
}

/** A public function or method. `name` is its path in `module`. */
export interface PythonCallable {
  id: string;
  module: string;
  name: string;
  parameters: PythonParameter[];
  isAsync: boolean;
  /** The class and its constructor, if a call needs an instance. */
  receiver?: { id: string; parameters: PythonParameter[] };
}

/** A call that was seen while the library's own examples or tests ran. */
export interface TracedCall {
  id: string;
  from: 'docstring' | 'tests';
  values: Record<string, Observed>;
}

/** `spelling` has typedefs resolved. */
export type CType = { spelling: string; written: string; isConst: boolean } & (
  | { kind: 'float' | 'boolean' | 'void' | 'other' }
  | { kind: 'integer'; bits: number; isSigned: boolean }
  | { kind: 'enum'; members: Record<string, number> }
  | { kind: 'pointer'; to: CType }
);

export interface CCallable {
  id: string;
  name: string;
  header: string | null;
  signature: string;
  doc: string;
  parameters: { name: string; type: CType }[];
  isVariadic: boolean;
  returns: CType;
}

interface Findings {
  definitions: Definition[];
  /** Files that could not be read, which hide whatever they define. */
  problems: string[];
}

export interface PythonSurvey extends Findings {
  license: string | null;
  modules: { name: string; file: string; text: string; imports: string[] }[];
  callables: PythonCallable[];
  calls: TracedCall[];
}

/** A `.c` file, with the names that it gives the linker. */
export interface Unit {
  file: string;
  defines: string[];
  error: string | null;
}

export interface CSurvey extends Findings {
  callables: CCallable[];
  units: Unit[];
}
