import { join } from 'node:path';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import { inputId } from '../../../specs/suite/cases.ts';
import { DEFAULT_LIMITS, type Input, type Library, type Suite, type Task } from '../../../specs/suite/task.ts';
import type { Gateway } from '../../gateway/gateway.ts';
import type { Subject } from './survey/choose.ts';

/** What all tasks of one command share. */
export interface Forging {
  sandboxes: Sandboxes;
  suite: Suite;
  language: 'python' | 'c';
  gateway?: Gateway;
  seed: string;
  /** In percent. */
  minCoverage: number;
  /** For the lock. */
  runs?: number;
}

/** The making of one task. */
export interface Job extends Forging {
  library: Library;
  subject: Subject;
  /** All of the library's functions. */
  neighbours: Subject[];
  /** The task's folder name. */
  name: string;
}

/** The task as it would be read from the suite, where only its library is so far. */
export function draftTask({ suite, library, name, language }: Job, driver: string, inputs: Input[] = []): Task {
  return {
    id: `${suite.name}/${library.name}/${name}`,
    ...{ name, suite, library, folder: join(library.folder, name), limits: DEFAULT_LIMITS, forbid: [] },
    driver: { name: language === 'c' ? 'driver.c' : 'driver.py', language, code: Buffer.from(driver) },
    cases: inputs.map(({ args, stdin }, index) => ({
      ...{ args, stdin, id: inputId({ args, stdin }) },
      ...{ line: index + 1, count: 1, markedVisible: false },
    })),
    hasSolution: false,
    digest: '',
  };
}
