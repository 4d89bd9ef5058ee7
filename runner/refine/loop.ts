import { type Files, under } from '../../specs/files/folder.ts';
import { addUsage, BUDGET_ENDINGS, NO_USAGE, type Usage } from '../../specs/results/attempt.ts';
import type { WorkingAgent } from '../agents/agent.ts';
import type { Gateway } from '../gateway/gateway.ts';
import { budgetsLeft, type ModelBudgets, spentBudget } from '../gateway/meter.ts';
import type { Round, Work } from '../agents/work.ts';
import { Coder } from './coder.ts';
import { FAILING_FILE, FEEDBACK_FILE } from './feedback.ts';
import { filesOfNotes, notesIn } from './notes.ts';
import type { Refinement } from './options.ts';
import { reviewPort } from './review.ts';
import type { Commission } from './rounds.ts';

/** How the rounds of every attempt of a run go. Without a refinement there is only round 0. */
export interface Method {
  agent: WorkingAgent;
  refinement?: Refinement;
  tester?: Gateway;
  /** For both models and all rounds together. */
  budgets: ModelBudgets;
}

const NO_WORK: Work = { rounds: [], isFinished: false, files: new Map() };

function usageOf(rounds: Round[]): Usage {
  return rounds.map(({ usage }) => usage).reduce(addUsage, NO_USAGE);
}

/** Whether another round may follow, whatever a review would find. A spent budget becomes the last round's ending. */
function settled(rounds: Round[], files: Files, { refinement, budgets }: Method): Work {
  const last = rounds.at(-1) as Round;
  const isOver =
    rounds.length > (refinement?.rounds ?? 0) ||
    BUDGET_ENDINGS.some((ending) => ending === last.ending) ||
    last.review?.outcome === 'passed';
  const ending = isOver ? undefined : spentBudget(usageOf(rounds), budgets);
  if (ending !== undefined) return { rounds: rounds.with(-1, { ...last, ending }), isFinished: true, files };
  return { rounds, isFinished: isOver || last.review?.outcome === 'no-usable-case', files };
}

async function afterTurn(work: Work, coder: Coder, method: Method, brief: string): Promise<Work> {
  const round = work.rounds.length;
  const handouts = new Map(
    [FEEDBACK_FILE, FAILING_FILE].flatMap((name) => {
      const bytes = work.files.get(`rounds/${round - 1}/${name}`);
      return bytes === undefined ? [] : [[name, bytes] as const];
    }),
  );
  const { files, ...turn } = await coder.work(handouts.get(FEEDBACK_FILE)?.toString() ?? brief, round, handouts);
  const notes = notesIn(work.files);
  const noted = method.refinement && filesOfNotes({ ...notes, agentUsage: addUsage(notes.agentUsage, turn.usage) });
  return settled([...work.rounds, turn], new Map([...work.files, ...files, ...(noted ?? [])]), method);
}

async function afterReview(work: Work, refinement: Refinement, method: Method, commission: Commission): Promise<Work> {
  const { sandboxes, prepared, attempt } = commission;
  const [round, last] = [work.rounds.length - 1, work.rounds.at(-1) as Round];
  const name = `${prepared.task.id}/${attempt}/tester-${round}`;
  const { review, notes, files } = await reviewPort(last.port, {
    sandboxes,
    prepared,
    refinement,
    notes: notesIn(work.files),
    seed: `${refinement.seed}/${name}`,
    tester: method.tester?.account(name, { budgets: budgetsLeft(method.budgets, usageOf(work.rounds)) }),
  });
  const rounds = work.rounds.with(-1, { ...last, review, usage: addUsage(last.usage, review.usage ?? NO_USAGE) });
  return settled(rounds, new Map([...work.files, ...under(`rounds/${round}`, files), ...filesOfNotes(notes)]), method);
}

/** The agent's turns and the reviews alternate. Each is saved as it ends, and what is saved decides what comes next. */
export async function runRounds(method: Method, commission: Commission): Promise<Work> {
  const { agent, refinement } = method;
  const { sandboxes, prepared, attempt, saved, checkpoint } = commission;
  const earlier = saved && {
    usage: notesIn(saved.files).agentUsage,
    probes: saved.rounds.reduce((sum, { probes = 0 }) => sum + probes, 0),
    files: saved.files,
  };
  const coder = new Coder(agent, { sandboxes, prepared, attempt, earlier }, saved?.rounds.at(-1)?.port);
  try {
    let work = saved ?? NO_WORK;
    while (!work.isFinished) {
      const last = work.rounds.at(-1);
      work =
        refinement && last && last.review === undefined
          ? await afterReview(work, refinement, method, commission)
          : await afterTurn(work, coder, method, prepared.brief.text);
      await checkpoint(work);
    }
    return work;
  } finally {
    await coder.close();
  }
}
