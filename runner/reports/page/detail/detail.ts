import type { Files } from '../../../../specs/files/folder.ts';
import type { AttemptResult } from '../../../../specs/results/attempt.ts';
import { FEEDBACK_FILE } from '../../../refine/feedback.ts';
import type { Journal } from '../../../runs/journal/journal.ts';
import { trajectoryOf } from '../../../runs/journal/trajectory.ts';
import { TRAJECTORY_FILE } from '../../../runs/work.ts';
import { readAttemptFile, readPorts, showsCases, showsWork } from '../../stored/evidence.ts';
import type { StoredRun } from '../../stored/load.ts';
import { readJournal, type UnfinishedAttempt } from '../../stored/unfinished.ts';
import type { Detail, Section, Tab } from '../data.ts';
import { caseSections } from './cases.ts';
import { portSections, roundSections } from './ports.ts';
import { stepSections } from './steps.ts';
import { type Limits, note, noteSection, textBlock } from './text.ts';
import { progressSections, verdictSections } from './verdict.ts';

const REDACTED = [noteSection('Redacted', 'Left out, since it could show hidden inputs or outputs.')];

/** Each tab is read only when it is called for, so that a page that is full reads nothing more. */
export type TabReaders = Record<Tab, () => Section[]>;

/** What an agent made, from the attempt's folder or from its journal. */
interface WorkSource {
  /** The port of each round that has ended. */
  ports: () => Files[];
  file: (name: string) => Buffer | undefined;
  trajectory: () => Buffer | undefined;
  scores: AttemptResult['rounds'];
}

function workTabs(run: StoredRun, work: WorkSource, limits: Limits): Pick<TabReaders, 'Port' | 'Rounds' | 'Steps'> {
  if (!showsWork(run)) return { Port: () => REDACTED, Rounds: () => [], Steps: () => REDACTED };
  let read: Files[] | undefined;
  const ports = (): Files[] => (read ??= work.ports());
  const feedbackBefore = (round: number) => {
    if (!showsCases(run)) return note('The feedback is redacted.');
    const text = work.file(`rounds/${round - 1}/${FEEDBACK_FILE}`)?.toString();
    return text === undefined ? undefined : textBlock('code', 'feedback', text, limits.stepCharacters);
  };
  const rounds = () => ports().map((port, at) => ({ port, feedback: feedbackBefore(at), score: work.scores[at] }));
  return {
    Port: () => portSections(ports().at(-1) ?? new Map<string, Buffer>(), limits),
    Rounds: () => roundSections(rounds(), limits),
    Steps: () => stepSections(work.trajectory(), limits),
  };
}

function finishedTabs(run: StoredRun, result: AttemptResult, limits: Limits): TabReaders {
  const file = (name: string): Buffer | undefined => readAttemptFile(run, result, name);
  const work = { ports: () => readPorts(run, result), file, trajectory: () => file(TRAJECTORY_FILE) };
  return {
    Verdict: () => verdictSections(run, result, limits),
    Cases: () => {
      if (!showsCases(run)) return result.verdict === 'pass' ? [] : REDACTED;
      return caseSections(run, result, limits);
    },
    ...workTabs(run, { ...work, scores: result.rounds }, limits),
  };
}

function unfinishedTabs(run: StoredRun, attempt: UnfinishedAttempt, limits: Limits): TabReaders {
  let read: Journal | undefined;
  const journal = (): Journal => (read ??= readJournal(run.folder, attempt));
  const head = { id: attempt.task, agent: { name: run.manifest.config.agent, version: '' } };
  const work: WorkSource = {
    ports: () => {
      const { rounds, endedRounds } = journal().progress;
      // A first round that an error cut short has a port too.
      return (endedRounds.length > 0 ? endedRounds : rounds).map(({ port }) => port.files);
    },
    file: (name) => journal().progress.files.get(name),
    trajectory: () => trajectoryOf(journal(), head),
    scores: [],
  };
  return { Verdict: () => progressSections(run, attempt), Cases: () => [], ...workTabs(run, work, limits) };
}

export function tabsOf(run: StoredRun, attempt: AttemptResult | UnfinishedAttempt, limits: Limits): TabReaders {
  return 'verdict' in attempt ? finishedTabs(run, attempt, limits) : unfinishedTabs(run, attempt, limits);
}

/** Reads every tab through `read`. A file that is damaged spoils only its own tab. */
export function detailOf(tabs: TabReaders, read = (tab: Tab) => tabs[tab]()): Detail {
  const safely = (tab: Tab): Section[] => {
    try {
      return read(tab);
    } catch (error) {
      if (!(error instanceof TypeError || error instanceof SyntaxError)) throw error;
      return [noteSection('Damaged', 'A file of this attempt cannot be read.')];
    }
  };
  return {
    Verdict: safely('Verdict'),
    Cases: safely('Cases'),
    Port: safely('Port'),
    Rounds: safely('Rounds'),
    Steps: safely('Steps'),
  };
}
