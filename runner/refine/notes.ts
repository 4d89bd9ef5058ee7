import type { Example } from '../../specs/brief.ts';
import { type Files, filesOf } from '../../specs/files/folder.ts';
import { formatJson } from '../../specs/files/json.ts';
import { type CaseLine, caseLineOf, inputOf } from '../../specs/suite/cases.ts';
import type { Input } from '../../specs/suite/task.ts';

const NOTES_FILE = 'refinement.json';

/** What one review hands to the next. It is saved with the work, so a resumed attempt goes on as it would have. */
export interface Notes {
  /** Run again in every round. */
  regressions: Example[];
  /** All that the testing agent has written. */
  written: Input[];
  /** The ids of all inputs tried, so that a later round's are new. */
  tried: string[];
}

interface NotesFile extends Pick<Notes, 'tried'> {
  regressions: (CaseLine & { stdoutBase64: string })[];
  written: CaseLine[];
}

export function notesIn(files?: Files): Notes {
  const bytes = files?.get(NOTES_FILE);
  if (bytes === undefined) return { regressions: [], written: [], tried: [] };
  const { regressions, written, ...rest } = JSON.parse(bytes.toString()) as NotesFile;
  return {
    regressions: regressions.map((line) => ({ ...inputOf(line), stdout: Buffer.from(line.stdoutBase64, 'base64') })),
    written: written.map(inputOf),
    ...rest,
  };
}

export function filesOfNotes({ regressions, written, ...rest }: Notes): Files {
  const file: NotesFile = {
    regressions: regressions.map((entry) => ({ ...caseLineOf(entry), stdoutBase64: entry.stdout.toString('base64') })),
    written: written.map(caseLineOf),
    ...rest,
  };
  return filesOf({ [NOTES_FILE]: formatJson(file) });
}
