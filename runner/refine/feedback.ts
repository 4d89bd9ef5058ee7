import { type Example, exampleLine, fenced, PORT_FOLDER, TASK_FOLDER } from '../../specs/brief.ts';
import { type Files, filesOf } from '../../specs/files/folder.ts';
import type { Diagnosis } from '../../specs/results/attempt.ts';
import { plainText } from '../../specs/visible.ts';

export const FEEDBACK_FILE = 'FEEDBACK.md';
export const FAILING_FILE = 'failing.jsonl';

/** One thing that is wrong with a port. */
export interface Complaint {
  title: string;
  /** What the judge saw. */
  evidence: string;
  diagnosis?: Diagnosis;
}

function advice({ cause, kind, file, line, instruction }: Diagnosis): string {
  const place = file === undefined ? '' : `, in ${plainText(file)}${line === undefined ? '' : `:${line}`}`;
  return `Cause: ${cause}${kind ? ` (${kind})` : ''}${place}. ${instruction}`;
}

/** The next round's prompt, and the failing cases in full. With `raw`, only the diagnosis is left out. */
export function feedbackFiles(complaints: Complaint[], failing: Example[], style: 'diagnosed' | 'raw'): Files {
  const sections = complaints.flatMap(({ title, evidence, diagnosis }) => [
    `## ${title}`,
    fenced(evidence),
    ...(diagnosis && style === 'diagnosed' ? [advice(diagnosis)] : []),
  ]);
  const pointer =
    `\`${TASK_FOLDER}/${FAILING_FILE}\` holds the failing inputs in full with the original’s outputs, ` +
    'in the form of `examples.jsonl`. The command `check` still runs the examples only.';
  const text = [
    '# Feedback',
    `Your work in \`${PORT_FOLDER}/\` was tested, and it is not right yet.`,
    ...sections,
    '## What to do',
    'Fix the cause, not just what is shown here, and keep to the rules of the task.',
    ...(failing.length > 0 ? [pointer] : []),
  ].join('\n\n');
  const lines = failing.map((entry) => `${exampleLine(entry)}\n`);
  return filesOf({ [FEEDBACK_FILE]: `${text}\n`, [FAILING_FILE]: lines.join('') });
}
