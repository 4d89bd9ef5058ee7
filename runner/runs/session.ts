import { SetupError } from '../../specs/errors.ts';
import { under } from '../../specs/files/folder.ts';
import type { Port } from '../../specs/port.ts';
import type { Ending } from '../../specs/results/attempt.ts';
import type { PlayRound, Round } from '../agents/agent.ts';
import { Clock } from '../agents/clock.ts';
import { Log } from '../agents/log.ts';
import { offerProbes, probeNotice } from '../agents/workspace/probe.ts';
import { Workspace } from '../agents/workspace/workspace.ts';
import { noUsage } from '../gateway/meter.ts';
import { CallWatch } from '../gateway/watch.ts';
import type { VisibleTask } from '../judge/prepare.ts';
import { FAILING_FILE, FEEDBACK_FILE } from '../refine/feedback.ts';
import { filesOfNotes, notesIn } from '../refine/notes.ts';
import type { Refinement } from '../refine/options.ts';
import { reviewPort } from '../refine/review.ts';
import type { AttemptContext } from './job.ts';
import { callLogOf, checkedStateKeeper, keepState } from './journal/call-log.ts';
import { encodeFiles, encodePort } from './journal/encoding.ts';
import type { Journal } from './journal/journal.ts';
import { ProbeBudget } from './journal/probe-budget.ts';
import { neverAnswered } from './never-answered.ts';
import { type Limits, limitsFor, probesFor } from './setup.ts';

interface Started {
  workspace: Workspace;
  play: PlayRound;
  /** The round that the agent meets first. Its prompt must hold the brief. */
  firstRound: number;
}

/** How one playing of a round went. An error takes the place of the ending. */
interface Played {
  ending?: Ending;
  error?: unknown;
  seconds: number;
  log: Buffer;
  /** The likeliest cause, if the model turns out never to have answered. */
  trouble?: string;
}

/**
 * An agent at work on one attempt. It holds every agent to the same limits, and writes all that happens to the journal.
 * The workspace and the agent start with the first round that is played, since a resumed attempt may need none.
 */
export class Session {
  readonly #context: AttemptContext;
  readonly #prepared: VisibleTask;
  readonly #journal: Journal;
  readonly #id: string;
  readonly #limits: Limits;
  readonly #probes: ProbeBudget;
  readonly #cleanUps: (() => void)[] = [];
  #started?: Started;

  constructor(context: AttemptContext, prepared: VisibleTask, journal: Journal) {
    this.#context = context;
    this.#prepared = prepared;
    this.#journal = journal;
    this.#id = `${context.task.id}/${context.attempt}`;
    this.#limits = limitsFor(context.setup, context.task);
    this.#probes = new ProbeBudget(journal, probesFor(context.setup, context.task));
  }

  /** Plays the next round, or resumes the one that was cut short. A round that fails keeps its port. */
  async playRound(): Promise<void> {
    const journal = this.#journal;
    const round = journal.progress.endedRounds.length;
    const started = (this.#started ??= await this.#start(round));
    const played = await this.#play(started, round);
    let { error } = played;
    let port: Port | undefined;
    try {
      port = await started.workspace.collect();
    } catch (cause) {
      error ??= cause;
    }
    const { model } = this.#context.setup;
    if (model && port && played.ending)
      error ??= neverAnswered(journal.progress, model.gateway.profile, { ...played, port });
    const ending = error === undefined ? played.ending : undefined;
    const log = played.log.toString('base64');
    await journal.append({
      type: 'round-end',
      round,
      ending,
      seconds: played.seconds,
      port: port && encodePort(port),
      log,
    });
    if (error !== undefined) throw error as Error;
  }

  /** Tests the last round's port on cases that are not hidden. The feedback becomes the next round's prompt. */
  async reviewPort(refinement: Refinement): Promise<void> {
    const { sandboxes, setup } = this.#context;
    const { endedRounds, files } = this.#journal.progress;
    const round = endedRounds.length - 1;
    const name = `${this.#id}/tester-${round}`;
    if (setup.tester) await this.#context.prepareAgent();
    const log = callLogOf(this.#journal, { round, caller: 'tester' });
    const reviewed = await reviewPort(endedRounds[round]?.port as Port, {
      sandboxes,
      prepared: this.#prepared,
      refinement,
      notes: notesIn(files),
      seed: `${refinement.seed}/${name}`,
      tester: setup.tester?.gateway.client(name, { budgets: this.#limits, log, onRetry: this.#noteRetry(round) }),
    });
    const made = new Map([...under(`rounds/${round}`, reviewed.files), ...filesOfNotes(reviewed.notes)]);
    await this.#journal.append({ type: 'review', round, review: reviewed.review, files: encodeFiles(made) });
  }

  close(): void {
    for (const cleanUp of this.#cleanUps.splice(0).reverse()) cleanUp();
  }

  /**
   * Starts the agent in a fresh workspace, and brings both to where they were before `round`. An agent that uses the
   * gateway gets its earlier answers again, so that its commands run again and it remembers its conversation. Any
   * other agent would have to pay for those rounds again, so it starts from its last port.
   */
  async #start(round: number): Promise<Started> {
    const { sandboxes, task, setup } = this.#context;
    const [{ agent }, limits] = [setup, this.#limits];
    if (agent.start === undefined) throw new Error(`${agent.name} writes no ports`);
    await this.#context.prepareAgent();
    const onEnd = (cleanUp: () => void): void => void this.#cleanUps.push(cleanUp);
    const keep = setup.model ? undefined : checkedStateKeeper(this.#journal);
    const check: VisibleTask['check'] = (port) => {
      keep?.(port);
      return this.#prepared.check(port);
    };
    const workspace = await Workspace.open(
      sandboxes,
      { ...this.#prepared, check },
      limits.commandTimeout,
      agent.workspace,
    );
    onEnd(() => workspace.close());
    if (this.#probes.limit > 0)
      await offerProbes(workspace, this.#prepared, this.#probes.limit, () => this.#probes.take());
    const play = await agent.start({ sandboxes, task, brief: this.#prepared.brief, workspace, onEnd });

    const earlier = this.#journal.progress.rounds.slice(0, round);
    const started = { workspace, play, firstRound: earlier.findLastIndex(({ calls }) => calls === 0) + 1 };
    for (const [number, { port }] of earlier.entries()) {
      const { error } = number >= started.firstRound ? await this.#play(started, number) : {};
      if (error !== undefined) throw error as Error;
      if (number >= started.firstRound - 1) await workspace.restore(port);
    }
    return started;
  }

  async #play({ workspace, play, firstRound }: Started, number: number): Promise<Played> {
    const { sandboxes, task, attempt, setup } = this.#context;
    const [{ agent }, limits] = [setup, this.#limits];
    const journal = this.#journal;
    const isOver = journal.progress.rounds[number]?.ending !== undefined;
    const prompt = await this.#handOver(workspace, number, number === firstRound);
    const usage = setup.model && noUsage(setup.model.gateway.profile.prices);
    if (!isOver)
      await journal.append({
        type: 'round',
        round: number,
        prompt,
        usage,
        probes: this.#probes.limit > 0 ? 0 : undefined,
      });
    this.#probes.startRound(number);

    const earlierSeconds = journal.progress.rounds.slice(0, number).reduce((sum, { seconds }) => sum + seconds, 0);
    const clock = (workspace.clock = new Clock(limits.agentTimeout - earlierSeconds));
    // The log is opened after the round's entry, because that entry marks where a new try begins.
    const callLog = callLogOf(journal, { round: number, caller: 'agent' }, clock);
    const model = setup.model?.gateway.client(`${this.#id}/round-${number}`, {
      protocol: setup.model.protocol,
      freedom: agent.model?.freedom,
      // A round that is over gets its earlier answers and no new one.
      budgets: isOver ? { maxSteps: 0 } : limits,
      log: { ...callLog, meanwhile: () => keepState(journal, () => workspace.glance()).catch(() => undefined) },
      pauseClock: () => clock.pause(),
      onRetry: this.#noteRetry(number),
    });
    const watch = model && new CallWatch(model);
    const log = new Log();
    let stray: string | undefined;
    const round: Round = {
      prompt,
      isFirst: number === firstRound,
      variables: { PORTJUDGE_TASK: task.id, PORTJUDGE_ATTEMPT: `${attempt}`, PORTJUDGE_ROUND: `${number}` },
      model,
      clock,
      signal: AbortSignal.any([sandboxes.signal, clock.expired, ...(watch ? [watch.stopped] : [])]),
      log: (bytes) => log.add(bytes),
      noteTool: (use) =>
        isOver || callLog.isReplaying() ? undefined : journal.note({ type: 'tool', round: number, ...use }),
      noteStray: (description) => void (stray = description),
    };
    const outcome = await this.#endingOf(play, round, watch).then(
      (ending) => ({ ending }),
      (error: unknown) => ({ error }),
    );
    return { ...outcome, seconds: clock.stop(), log: log.bytes(), trouble: watch?.lastRejection ?? stray };
  }

  async #endingOf(play: PlayRound, round: Round, watch?: CallWatch): Promise<Ending> {
    let claimed: Ending = 'crashed';
    try {
      if (!round.signal.aborted) claimed = await play(round);
    } catch (error) {
      if (!round.signal.aborted || error instanceof SetupError) throw error;
    }
    this.#context.sandboxes.signal.throwIfAborted();
    if (round.clock.expired.aborted && claimed !== 'finished') claimed = 'agent-timeout';
    return watch?.ending(claimed) ?? claimed;
  }

  /** Puts the last review's files in the workspace, and gives the round's prompt. */
  async #handOver(workspace: Workspace, round: number, isFirst: boolean): Promise<string> {
    const reviewed = [...this.#journal.progress.files].map(
      ([path, data]) => [path.replace(`rounds/${round - 1}/`, ''), data] as const,
    );
    const handouts = new Map(reviewed.filter(([name]) => name === FEEDBACK_FILE || name === FAILING_FILE));
    // An agent can fill its disk or put a folder in the way, and that must not turn its failure into an `error`.
    // The prompt holds the feedback anyway, and a dead container shows in the next step.
    if (handouts.size > 0) await workspace.write(handouts).catch(() => undefined);
    const opening = isFirst ? this.#prepared.brief.text : undefined;
    const notice = isFirst && this.#probes.limit > 0 ? `${probeNotice(this.#probes.limit)}\n` : undefined;
    return [opening, handouts.get(FEEDBACK_FILE)?.toString(), notice].filter((part) => part !== undefined).join('\n');
  }

  #noteRetry(round: number): (cause: string, waitMs: number) => void {
    return (cause, waitMs) => this.#journal.note({ type: 'retry', round, cause, waitMs: Math.round(waitMs) });
  }
}
