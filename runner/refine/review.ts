import type { Example } from '../../specs/brief.ts';
import { type Files, filesOf } from '../../specs/files/folder.ts';
import type { Port } from '../../specs/port.ts';
import type { Review } from '../../specs/results/attempt.ts';
import { inputId } from '../../specs/suite/cases.ts';
import type { CaseResult } from '../judge/case-result.ts';
import { checkPort } from '../judge/check.ts';
import { explainFailure } from '../judge/explain.ts';
import { type LoadedPort, withLoadedPort } from '../judge/load.ts';
import { oracleOf } from '../judge/prepare.ts';
import { decide } from '../judge/score.ts';
import { arbiterOf } from './allowed.ts';
import { Comparison, isMismatch, type Mismatch } from './comparison.ts';
import { distinctFailures, shrunk } from './distinct.ts';
import { type Complaint, feedbackFiles } from './feedback.ts';
import { type Fresh, type ReviewContext, testFresh } from './fresh.ts';
import type { Notes } from './notes.ts';
import type { Refinement } from './options.ts';

const SHOWN_FAILURES = 3;
const TESTER_FILE = 'tester.txt';

export interface Reviewed {
  review: Review;
  notes: Notes;
  /** For the round's folder. After a failure they include the feedback. */
  files: Files;
}

function distinctCases(cases: Example[]): Example[] {
  return [...new Map(cases.map((entry) => [inputId(entry), entry])).values()];
}

function rejected(complaint: Complaint, { notes, refinement }: ReviewContext): Reviewed {
  const files = feedbackFiles([complaint], [], refinement.feedback);
  return { review: { outcome: 'failed', diagnosis: complaint.diagnosis }, notes, files };
}

async function reviewByCheck(port: Port, context: ReviewContext): Promise<Reviewed> {
  const { passed, text } = await context.prepared.check(port);
  if (!passed) return rejected({ title: 'The visible tests', evidence: text }, context);
  return { review: { outcome: 'passed' }, notes: context.notes, files: new Map() };
}

function complaintOf(loaded: LoadedPort, mismatch: Mismatch, index: number): Complaint {
  return {
    title: `Failure ${index + 1}: ${mismatch.failure.verdict}`,
    evidence: explainFailure(mismatch.case, mismatch.failure).join('\n'),
    diagnosis: decide(loaded, [mismatch], [mismatch]).diagnosis ?? undefined,
  };
}

/** A few distinct failures, of which the new ones are shrunk. */
async function chooseShown(
  comparison: Comparison,
  known: CaseResult[],
  fresh: Fresh,
  examples: Example[],
): Promise<Mismatch[]> {
  const groups = [known, fresh.fromTester, fresh.fromMutator].map((results) => results.filter(isMismatch));
  const shown: Mismatch[] = [];
  for (const mismatch of distinctFailures(groups, SHOWN_FAILURES)) {
    shown.push(known.includes(mismatch) ? mismatch : await shrunk(comparison, mismatch, examples, fresh.isAllowed));
  }
  return shown;
}

/** Only new cases can vouch for a port, unless the method brings none. */
function outcomeOf(known: CaseResult[], fresh: CaseResult[], { refine, isPlain }: Refinement): Review['outcome'] {
  if ([...known, ...fresh].some(isMismatch)) return 'failed';
  const vouching = refine === 'visible' || isPlain ? [...known, ...fresh] : fresh;
  return vouching.length > 0 ? 'passed' : 'no-usable-case';
}

async function reviewRunning(loaded: LoadedPort, context: ReviewContext): Promise<Reviewed> {
  const { prepared, refinement, notes } = context;
  const { isPlain } = refinement;
  const oracle = oracleOf(prepared);
  const comparison = new Comparison(loaded, oracle, isPlain ? undefined : arbiterOf(context.sandboxes, prepared.task));
  const known = await comparison.run(distinctCases([...(isPlain ? [] : prepared.examples), ...notes.regressions]));
  const fresh = await testFresh(comparison, context);
  const freshResults = [...fresh.fromTester, ...fresh.fromMutator];

  const failures = [...known, ...freshResults].filter(isMismatch);
  const shown = isPlain ? failures.slice(0, 1) : await chooseShown(comparison, known, fresh, prepared.examples);
  const complaints = shown.map((mismatch, index) => complaintOf(loaded, mismatch, index));
  const failing = distinctCases([...shown, ...(isPlain ? [] : failures)].map((result) => result.case));
  const kept = isPlain ? freshResults.map((result) => result.case) : failing;
  return {
    review: {
      outcome: outcomeOf(known, freshResults, refinement),
      known: { passed: known.filter((result) => !isMismatch(result)).length, total: known.length },
      ...fresh.figures,
      diagnosis: complaints[0]?.diagnosis,
    },
    notes: {
      ...notes,
      regressions: distinctCases([...notes.regressions, ...kept]),
      written: [...notes.written, ...fresh.written],
      tried: [...fresh.tried],
    },
    files: new Map([
      ...(failures.length > 0 ? feedbackFiles(complaints, failing, refinement.feedback) : []),
      ...(fresh.reply === undefined ? [] : filesOf({ [TESTER_FILE]: fresh.reply })),
    ]),
  };
}

/** No inputs are written for a port that is missing, breaks a rule or does not build. */
async function reviewLoaded(loaded: LoadedPort, context: ReviewContext): Promise<Reviewed> {
  const { diagnosis } = decide(loaded, [], []);
  if (diagnosis === null) return reviewRunning(loaded, context);
  const { text } = await checkPort(loaded, []);
  return rejected({ title: 'The port cannot be run', evidence: text, diagnosis }, context);
}

/** Tests one round's port, and writes the feedback if it fails. */
export function reviewPort(port: Port, context: ReviewContext): Promise<Reviewed> {
  const { sandboxes, prepared } = context;
  if (prepared.task.kind === 'function') return reviewByCheck(port, context);
  return withLoadedPort(sandboxes, prepared.task, port, (loaded) => reviewLoaded(loaded, context));
}
