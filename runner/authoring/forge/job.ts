import { join } from 'node:path';
import type { Sandboxes } from '../../../images/sandboxes.ts';
import type { Forger } from '../../../oracle/survey/forger.ts';
import type { Subject } from '../../../oracle/survey/survey.ts';
import type { Files } from '../../../specs/files/folder.ts';
import { inputId } from '../../../specs/suite/cases.ts';
import { DEFAULT_LIMITS, type DriverTask, type Input, type Library, type Suite } from '../../../specs/suite/task.ts';
import type { Gateway } from '../../gateway/gateway.ts';

/** What all tasks of one command share. */
export interface ForgeSettings {
  sandboxes: Sandboxes;
  suite: Suite;
  forger: Forger;
  gateway?: Gateway;
  /** How many calls to the model have failed in a row, and at how many the command stops. */
  outage: { failedCalls: number; mostFailedCalls: number };
  seed: string;
  /** The percentage of a function's branches that a task must reach. */
  minCoverage: number;
  /** How many runs of a case must print the same. */
  runs?: number;
}

/** The making of one task. */
export interface TaskJob extends ForgeSettings {
  library: Library;
  /** The library's documentation that the brief will hold. */
  pages: Files;
  /** The task's folder name. */
  name: string;
}

/** The making of one function's task. */
export interface FunctionJob extends TaskJob {
  subject: Subject;
  /** The library is little use without this function, so no threshold drops its task. */
  isEntryPoint: boolean;
  /** All of the library's functions. */
  neighbours: Subject[];
}

/** The task as it will be read from the suite. So far only its library has been written there. */
export function draftTask({ suite, library, name, forger }: TaskJob, driver: string, inputs: Input[] = []): DriverTask {
  return {
    id: `${suite.name}/${library.name}/${name}`,
    ...{ name, suite, library, folder: join(library.folder, name), limits: DEFAULT_LIMITS, target: suite.target },
    driver: { name: forger.driverFile, language: forger.language, code: Buffer.from(driver) },
    cases: inputs.map(({ args, stdin }, index) => ({
      ...{ args, stdin, id: inputId({ args, stdin }) },
      ...{ line: index + 1, count: 1, markedVisible: false },
    })),
    hasSolution: false,
    digest: '',
  };
}
