import type { Files } from '../../../specs/files/folder.ts';
import type { LibraryFile, SourceName } from '../../../specs/suite/task.ts';

/** A case's values by name, in the order of its line, each as Python's `str` gives it. */
export type Values = [name: string, value: string][];

export interface Driver {
  /** From the library's folder. */
  path: string;
  code: Buffer;
}

/** What the oracle needs in order to run a library's drivers where no executable is shipped. */
export interface LibrarySource {
  file: LibraryFile;
  src: Files;
}

/** One half of RepoZero, and where a checkout keeps it. */
export interface Pair {
  suite: string;
  source: SourceName;
  target: string;
  /** The folder of libraries, from the checkout. */
  dataset: string;
  extension: string;
  /** The key of a case's line that names its driver. */
  driverKey: string;
  /** The paper's tasks, as `<library>/testN`. */
  official: ReadonlySet<string>;
  /** Where a library's cases may be, from the checkout, best first. */
  caseFiles(library: string): string[];
  /** The libraries that have a case file to themselves. */
  librariesWithCases(checkout: string): string[];
  argsOf(values: Values): string[];
  /** Equal for two cases that mean the same to a driver. */
  meaningOf(values: Values): string;
  categoryOf(library: string): string | undefined;
  librarySource(folder: string, drivers: Driver[]): LibrarySource;
}
