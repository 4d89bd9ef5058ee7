import { digestOf } from '../../specs/digest.ts';
import { LastingError } from '../../specs/errors.ts';
import { type Port, portDigest } from '../../specs/port.ts';
import type { CurvePoint } from '../../specs/results/attempt.ts';
import type { WorkBasis } from '../../specs/results/journal.ts';
import { type PreparedTask, prepareTask, type VisibleTask } from '../judge/prepare.ts';
import type { Judgement } from '../judge/score.ts';
import { nextStep } from '../refine/next-step.ts';
import { curveOf, momentsOf } from './curve.ts';
import type { AttemptContext, Job } from './job.ts';
import { encodeFiles } from './journal/encoding.ts';
import type { JournalFile } from './journal/file.ts';
import { Journal } from './journal/journal.ts';
import { limitsFor, probesFor, type Setup } from './setup.ts';
import { filesOfWork, TRAJECTORY_FILE, type Work } from './work.ts';

export interface JudgedWork {
  work: Work;
  /** One for each round. */
  judgements: Judgement[];
  curve?: CurvePoint[];
}

/**
 * One attempt. The oracle records the expected outputs, and the brief shows four of them. The agent writes a port in
 * rounds, unless its work on this brief is finished already. Only then does the judge run the hidden cases: it audits
 * each round's port, builds it, runs the cases and gives the verdict.
 */
export async function runAttempt(context: AttemptContext): Promise<JudgedWork> {
  const prepared = await prepareTask(context.sandboxes, context.task);
  try {
    const basis = { task: prepared.task.digest, brief: briefDigest(prepared, context.setup) };
    const saved = context.saved && stillStands(context.saved, basis, prepared) ? context.saved : undefined;
    const work = saved?.isFinished ? saved : await writePort({ ...context, saved }, prepared, basis);
    const ports = work.rounds.map(({ port }) => port);
    const moments = context.curve ? momentsOf(work, context.curve) : [];
    const judgements = await judgePorts(prepared, [...ports, ...moments.map(({ port }) => port)]);
    const curve = context.curve ? curveOf(moments, judgements.splice(ports.length)) : undefined;
    return { work: { ...work, basis }, judgements, curve };
  } finally {
    prepared.close();
  }
}

/** The agent's rounds alternate with reviews of its port. The journal alone decides what comes next. */
export async function writePort(context: AttemptContext, prepared: VisibleTask, basis: WorkBasis): Promise<Work> {
  const { setup, saved } = context;
  if (!setup.agent.start) throw new LastingError('the run that is judged again holds no finished port of this attempt');
  const journal = new Journal(context.journalFile);
  if (!isSameBasis(journal.progress.basis, basis)) await startJournal(journal, basis, saved);
  const session = new (await import('./session.ts')).Session(context, prepared, journal);
  try {
    while (!journal.progress.isFinished) {
      const step = nextStep(journal.progress.endedRounds, setup.refinement, limitsFor(setup, context.task));
      if (step.kind === 'round') await session.playRound();
      else if (step.kind === 'review') await session.reviewPort(step.refinement);
      else await journal.append({ type: 'finished', ending: step.ending });
    }
  } finally {
    session.close();
  }
  return workOfJournal(journal, context, setup);
}

async function judgePorts(prepared: PreparedTask, ports: Port[]): Promise<Judgement[]> {
  const byPort = new Map<string, Judgement>();
  const judgements: Judgement[] = [];
  for (const port of ports) {
    const judgement = byPort.get(portDigest(port)) ?? (await prepared.judge(port));
    byPort.set(portDigest(port), judgement);
    judgements.push(judgement);
  }
  return judgements;
}

/** An agent that may probe learns of the original's alterations too, so they count as part of what it was shown. */
function briefDigest({ brief, task }: VisibleTask, setup: Setup): string {
  return digestOf([brief.files, probesFor(setup, task), 'alterations' in task ? task.alterations : undefined]);
}

/** New hidden cases or a new lock change a task's digest but not its brief's, so they never cost a model call. */
function isSameBasis(before: WorkBasis | undefined, now: WorkBasis): boolean {
  return before?.task === now.task || (before?.brief !== undefined && before.brief === now.brief);
}

function stillStands({ basis: before, files }: Work, now: WorkBasis, { brief }: VisibleTask): boolean {
  if (before === undefined || isSameBasis(before, now)) return true;
  // Version 0.1.0 kept no digest of the brief, but its trajectories hold the text.
  const quoted = JSON.stringify(brief.text.trim()).slice(1, -1);
  return before.brief === undefined && files.get(TRAJECTORY_FILE)?.includes(quoted) === true;
}

async function startJournal(journal: Journal, basis: WorkBasis, saved?: Work): Promise<void> {
  await journal.append({ type: 'start', format: 1, basis });
  const rounds = saved?.rounds.filter(({ ending }) => ending !== undefined) ?? [];
  if (saved === undefined || rounds.length === 0) return;
  await journal.append({ type: 'earlier-work', files: encodeFiles(filesOfWork({ ...saved, rounds })) });
}

/** What an attempt that ends as `error` keeps: its port, its trajectory and what it has spent. */
export async function workSoFar(job: Job, setup: Setup, journalFile: JournalFile): Promise<Work | undefined> {
  const journal = new Journal(journalFile);
  const { basis } = journal.progress;
  if (basis === undefined || (job.saved?.isFinished && isSameBasis(job.saved.basis, basis))) return job.saved;
  return workOfJournal(journal, job, setup);
}

/** The module is imported late because it reads every protocol, which a run of stored ports never needs. */
async function workOfJournal(journal: Journal, { task, attempt }: Job, { agent, model }: Setup): Promise<Work> {
  const head = { name: agent.name, version: agent.version ?? 'unknown', model_name: model?.gateway.identity.model };
  const isInDollars = (model?.gateway.profile.currency ?? 'USD') === 'USD';
  return (await import('./journal/work.ts')).workIn(journal, { id: `${task.id}/${attempt}`, agent: head, isInDollars });
}
