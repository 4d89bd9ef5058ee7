import type { Machine } from '../../../images/machine.ts';
import type { Example } from '../../../specs/brief.ts';
import { type Files, filesOf } from '../../../specs/files/folder.ts';
import type { Port } from '../../../specs/port.ts';
import type { Review } from '../../../specs/results/review.ts';
import { inputId } from '../../../specs/suite/cases.ts';
import type { Task } from '../../../specs/suite/task.ts';
import { checkTrial } from '../../judge/check.ts';
import type { OpenExam } from '../../judge/exam.ts';
import { explainFailure } from '../../judge/explain.ts';
import { rule } from '../../judge/score.ts';
import { type Trial, withTrial } from '../../judge/trial.ts';
import type { Account } from '../model/account.ts';
import { distinctFailures, shrunk } from './distinct.ts';
import { Examiner, isMismatch, type Mismatch } from './examiner.ts';
import { type Complaint, feedbackFiles } from './feedback.ts';
import { testFresh } from './fresh.ts';
import type { Notes } from './notes.ts';
import type { Refinement } from './options.ts';

const SHOWN_FAILURES = 3;
const TESTER_FILE = 'tester.txt';

/** All that a review may draw on. The hidden cases are not among it. */
export interface Reviewing {
  machine: Machine;
  exam: OpenExam;
  refinement: Refinement;
  notes: Notes;
  /** Differs by task, attempt and round. */
  seed: string;
  tester?: Account;
}

export interface Reviewed {
  review: Review;
  notes: Notes;
  /** For the round's folder. After a failure they include the feedback. */
  files: Files;
}

/** Whether the task has a driver, which takes arguments and stdin. */
export function isPortTask({ suite }: Task): boolean {
  return (suite.kind ?? 'port') === 'port';
}

function distinctCases(cases: Example[]): Example[] {
  return [...new Map(cases.map((entry) => [inputId(entry), entry])).values()];
}

function rejected(complaint: Complaint, { notes, refinement }: Reviewing): Reviewed {
  const files = feedbackFiles([complaint], [], refinement.feedback);
  return { review: { outcome: 'failed', diagnosis: complaint.diagnosis }, notes, files };
}

async function reviewByCheck(port: Port, reviewing: Reviewing): Promise<Reviewed> {
  const { passed, text } = await reviewing.exam.check(port);
  if (!passed) return rejected({ title: 'The visible tests', evidence: text }, reviewing);
  return { review: { outcome: 'passed' }, notes: reviewing.notes, files: new Map() };
}

function complaintOf(trial: Trial, mismatch: Mismatch, index: number): Complaint {
  return {
    title: `Failure ${index + 1}: ${mismatch.failure.verdict}`,
    evidence: explainFailure(mismatch.case, mismatch.failure).join('\n'),
    diagnosis: rule(trial, [mismatch], [mismatch]).diagnosis ?? undefined,
  };
}

/** A few distinct failures, of which the new ones are shrunk. */
async function chooseShown(
  examiner: Examiner,
  known: Mismatch[],
  fresh: Mismatch[][],
  examples: Example[],
): Promise<Mismatch[]> {
  const shown: Mismatch[] = [];
  for (const mismatch of distinctFailures([known, ...fresh], SHOWN_FAILURES)) {
    shown.push(known.includes(mismatch) ? mismatch : await shrunk(examiner, mismatch, examples));
  }
  return shown;
}

async function reviewTrial(trial: Trial, reviewing: Reviewing): Promise<Reviewed> {
  const { exam, refinement, notes } = reviewing;
  const { isPlain } = refinement;
  const { diagnosis } = rule(trial, [], []);
  if (diagnosis) {
    const { text } = await checkTrial(exam.task, trial, []);
    return rejected({ title: 'The port cannot be run', evidence: text, diagnosis }, reviewing);
  }

  const examiner = new Examiner(trial, exam.oracle);
  const known = await examiner.run(distinctCases([...(isPlain ? [] : exam.examples), ...notes.regressions]));
  const { fromTester, fromMutator, figures, written, reply, tried } = await testFresh(examiner, reviewing);
  const [stillFailing, newlyFailing] = [
    known.filter(isMismatch),
    [fromTester, fromMutator].map((results) => results.filter(isMismatch)),
  ];
  const failures = [...stillFailing, ...newlyFailing.flat()];
  const shown = isPlain ? failures.slice(0, 1) : await chooseShown(examiner, stillFailing, newlyFailing, exam.examples);
  const complaints = shown.map((mismatch, index) => complaintOf(trial, mismatch, index));
  const failing = distinctCases([...shown, ...(isPlain ? [] : failures)].map((result) => result.case));

  // Only new cases can vouch for a port, unless the method has none.
  const isVouchedFor =
    fromTester.length + fromMutator.length > 0 || ((isPlain || refinement.refine === 'visible') && known.length > 0);
  const kept = isPlain ? fromTester.map((result) => result.case) : failing;
  return {
    review: {
      outcome: failures.length > 0 ? 'failed' : isVouchedFor ? 'passed' : 'no-usable-case',
      known: { passed: known.length - stillFailing.length, total: known.length },
      ...figures,
      diagnosis: complaints[0]?.diagnosis,
    },
    notes: {
      ...notes,
      regressions: distinctCases([...notes.regressions, ...kept]),
      written: [...notes.written, ...written],
      tried: [...tried],
    },
    files: new Map([
      ...(failures.length > 0 ? feedbackFiles(complaints, failing, refinement.feedback) : []),
      ...(reply === undefined ? [] : filesOf({ [TESTER_FILE]: reply })),
    ]),
  };
}

/** Tests one round's port, and writes the feedback if it fails. */
export function reviewPort(port: Port, reviewing: Reviewing): Promise<Reviewed> {
  const { machine, exam } = reviewing;
  if (!isPortTask(exam.task)) return reviewByCheck(port, reviewing);
  return withTrial(machine, exam.task, port, (trial) => reviewTrial(trial, reviewing));
}
