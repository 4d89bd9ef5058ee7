import type { Json, Shape } from '../../../survey/shape.ts';
import type { Findings } from '../../../survey/survey.ts';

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
  /** The README counts as a docstring. */
  from: 'docstring' | 'tests';
  values: Record<string, Observed>;
}

export interface PythonSurvey extends Findings {
  license: string | null;
  /** Whether it was published with a description. */
  hasReadme: boolean;
  /** The globs that match pages in its source distribution. */
  pages: string[];
  modules: { name: string; file: string; text: string; imports: string[] }[];
  callables: PythonCallable[];
  calls: TracedCall[];
}
