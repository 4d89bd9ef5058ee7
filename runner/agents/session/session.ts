import { filesOf } from '../../../specs/files/folder.ts';
import { formatJson } from '../../../specs/files/json.ts';
import { addUsage, type Ending, NO_USAGE, type Usage } from '../../../specs/results/attempt.ts';
import type { Assignment, Session, Turn } from '../agent.ts';
import type { Gateway } from '../../gateway/gateway.ts';
import { Line } from '../../gateway/line.ts';
import { budgetsLeft, type ModelBudgets } from '../../gateway/meter.ts';
import { Shell } from '../workspace/shell.ts';
import { Clock } from './clock.ts';
import type { Harness, Stint, Worker } from './harness.ts';
import { Log } from './log.ts';
import { offerProbes, probeNotice } from '../workspace/probe.ts';
import { type ToolUse, Trajectory } from './trajectory.ts';

/** The budgets cover all rounds of an attempt together. */
export interface Terms {
  gateway?: Gateway;
  budgets: ModelBudgets;
  agentTimeout: number;
  commandTimeout: number;
  probes: number;
}

/** Holds any harness to the same terms, and keeps the same records of it. */
export class HarnessSession implements Session {
  readonly #assignment: Assignment;
  readonly #terms: Terms;
  readonly #worker: Worker;
  readonly #probesUsed?: () => number;
  readonly #id: string;
  readonly #shell: Shell;
  readonly #trajectory: Trajectory;
  readonly #log = new Log();
  #usage: Usage;
  #seconds: number;
  #isBriefed = false;

  static async start(harness: Harness, terms: Terms, assignment: Assignment): Promise<Session> {
    const probesUsed = terms.probes > 0 ? await offerProbes(assignment, terms.probes) : undefined;
    return new HarnessSession(harness, terms, assignment, await harness.start(assignment), probesUsed);
  }

  private constructor(
    harness: Harness,
    terms: Terms,
    assignment: Assignment,
    worker: Worker,
    probesUsed?: () => number,
  ) {
    const { prepared, attempt, workspace, earlier } = assignment;
    this.#assignment = assignment;
    this.#terms = terms;
    this.#worker = worker;
    this.#probesUsed = probesUsed;
    this.#id = `${prepared.task.id}/${attempt}`;
    this.#shell = new Shell(workspace, terms.commandTimeout);
    const agent = { name: harness.name, version: harness.version, model_name: terms.gateway?.identity.model };
    this.#trajectory = new Trajectory({ id: this.#id, agent }, earlier?.files.get('trajectory.json'));
    this.#log.add(earlier?.files.get('agent.log') ?? Buffer.alloc(0));
    this.#usage = earlier?.usage ?? NO_USAGE;
    this.#seconds = this.#trajectory.earlierSeconds;
  }

  async work(given: string, round: number): Promise<Turn> {
    const { sandboxes, prepared, attempt } = this.#assignment;
    const { gateway, budgets, agentTimeout } = this.#terms;
    const probesBefore = this.#probesUsed?.() ?? 0;
    const uses: ToolUse[] = [];
    const clock = new Clock(agentTimeout - this.#seconds);
    const options = { budgets: budgetsLeft(budgets, this.#usage), clock, transcript: this.#trajectory.transcript };
    const line = gateway && new Line(gateway.account(`${this.#id}/round-${round}`, options));
    const stint: Stint = {
      prompt: this.#prompt(given, round),
      facts: { PORTJUDGE_TASK: prepared.task.id, PORTJUDGE_ATTEMPT: `${attempt}`, PORTJUDGE_ROUND: `${round}` },
      shell: this.#shell,
      line,
      clock,
      signal: AbortSignal.any([sandboxes.signal, clock.expired, ...(line ? [line.cut] : [])]),
      log: (bytes) => this.#log.add(bytes),
      noteTool: (use) => void uses.push(use),
    };
    const ending = await this.#ending(stint).finally(() => (this.#seconds += clock.stop()));

    const usage = line?.account.usage ?? NO_USAGE;
    this.#usage = addUsage(this.#usage, usage);
    this.#trajectory.endRound(stint.prompt, uses, ending);
    const trajectory = formatJson(this.#trajectory.write(this.#usage, this.#seconds));
    const files = filesOf({ 'trajectory.json': trajectory, 'agent.log': this.#log.bytes() });
    return { ending, usage, probes: this.#probesUsed && this.#probesUsed() - probesBefore, files };
  }

  close(): Promise<void> {
    this.#worker.close?.();
    return Promise.resolve();
  }

  /** A resumed attempt starts in a later round, with an agent that has seen nothing yet. */
  #prompt(given: string, round: number): string {
    if (this.#isBriefed) return given;
    this.#isBriefed = true;
    const brief = this.#assignment.prepared.brief.text;
    const opening = round === 0 || given.includes(brief) ? given : `${brief}\n${given}`;
    return this.#terms.probes > 0 ? `${opening}\n${probeNotice(this.#terms.probes)}\n` : opening;
  }

  async #ending(stint: Stint): Promise<Ending> {
    const { signal, line, clock } = stint;
    let claimed: Ending = 'crashed';
    try {
      if (!signal.aborted) claimed = await this.#worker.work(stint);
    } catch (error) {
      if (!signal.aborted) throw error;
    }
    this.#assignment.sandboxes.signal.throwIfAborted();
    if (clock.expired.aborted && claimed !== 'finished') claimed = 'agent-timeout';
    return line?.ending(claimed) ?? claimed;
  }
}
