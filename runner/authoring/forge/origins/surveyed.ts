import type { Files } from '../../../../specs/files/folder.ts';
import type { LibraryFile } from '../../../../specs/suite/task.ts';
import type { Subject } from '../survey/choose.ts';

/** A library that is installed, pinned and analysed. */
export interface Surveyed {
  file: LibraryFile;
  src: Files;
  subjects: Subject[];
  /** What the analysis could not read. */
  problems: string[];
}
