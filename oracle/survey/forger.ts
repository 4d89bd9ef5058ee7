import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Files } from '../../specs/files/folder.ts';
import type { SourceName } from '../../specs/suite/names.ts';
import type { Input, DriverTask } from '../../specs/suite/task.ts';
import type { LoadedProgram } from '../execute.ts';
import type { Surveyed } from './survey.ts';

/** An input that takes the original longer than this would leave a slower port too little of its limit. */
export const SAMPLE_CPU_SECONDS = 0.2;
export const SAMPLE_LIMITS = { cpuSeconds: 1, memoryMb: 256, outputMb: 1 / 256 };

/** A library as the user asked for it. */
export interface Origin {
  kind: 'pip' | 'apt' | 'source';
  /** A requirement, a package, a full path or a git URL. */
  value: string;
  /** The library's folder in the suite. */
  name: string;
}

/** All that `forge` needs to know about a source language. */
export interface Forger {
  language: SourceName;
  /** The language's name in messages. */
  title: string;
  driverFile: string;
  usualTarget: string;
  /** The flag that names a published package in this language. */
  packages: Exclude<Origin['kind'], 'source'>;
  /** The endings of source files, by which a tree's language is told. */
  endings: string[];
  /** A tree with one of these files at its top is in this language, whatever else it holds. */
  projectFiles: string[];
  /** Prompts write a comment and a use of the library with these. */
  lineComment: string;
  importKeyword: string;
  surveyPackage(sandboxes: Sandboxes, origin: Origin): Promise<Surveyed>;
  surveyTree(sandboxes: Sandboxes, origin: Origin, tree: Files): Promise<Surveyed>;
  /** Compiler flags that make the original fail on an input whose result the language leaves undefined. */
  sampleFlags: string[];
  /** Each input's stdout, or undefined where the driver fails, is slow or prints much. */
  sample(loaded: LoadedProgram, task: DriverTask, inputs: Input[]): Promise<(Buffer | undefined)[]>;
}

/** Files that come with a library, but are no part of what its users call. */
export const BESIDE_LIBRARY =
  /(^|\/)(tests?|testing|examples?|samples?|demos?|docs?|bench(marks?)?|fuzz\w*|debian)\/|(^|\/)(test_[^/]*|[^/]*_test|tests?|setup|conftest|noxfile)\.(c|py)$/;

export const LICENCE = /^(licen[cs]e|copying|notice)[^/]*$/i;

export function filesWhere(files: Files, isWanted: (path: string) => boolean): Files {
  return new Map([...files].filter(([path]) => isWanted(path)));
}

/** The name by which PyPI knows the project in a requirement. */
export function distributionOf(requirement: string): string {
  return (/^[\w.-]+/.exec(requirement)?.[0] ?? requirement).toLowerCase().replace(/[-_.]+/g, '-');
}
