import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Brief } from '../../specs/brief.ts';
import type { Port } from '../../specs/port.ts';
import type { Ending } from '../../specs/results/attempt.ts';
import type { ToolUse } from '../../specs/results/journal.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Freedom } from '../gateway/admit.ts';
import type { Client } from '../gateway/client.ts';
import type { Clock } from './clock.ts';
import type { Workspace, WorkspaceNeeds } from './workspace/workspace.ts';

/**
 * Whatever writes a port. It says only how it is run: budgets, metering, refinement, the journal and resuming are the
 * runner's, and so are the same for every agent. An agent has either `start` or `stored`.
 */
export interface Agent {
  name: string;
  version?: string;
  /** Whatever else about it can change a port. It joins the run's identity, so it holds no key and no path. */
  settings?: Record<string, unknown>;
  /** The values that earlier releases recorded in place of `settings`. Runs that have them can still be resumed. */
  formerSettings?: Record<string, unknown>[];
  /** Absent if the agent can work without `--model`, and has the defaults with it. */
  model?: ModelUse;
  /** The image of its own that it runs in, if it has one. */
  recipe?: Recipe;
  /** What it needs of the workspace, if its program runs there. */
  workspace?: WorkspaceNeeds;
  /** Throws an `InputError` for a task that it cannot take. */
  accept?(task: Task): void;
  /** Called once before the first attempt, on the machine that will run it. A `HaltError` stops the run. */
  prepare?(sandboxes: Sandboxes): Promise<void>;
  /** Begins an attempt. The function that it gives is called once for each round. */
  start?(attempt: Attempt): PlayRound | Promise<PlayRound>;
  /** Ports that exist already. Each one is an attempt, and a task with none gets `no-submission`. */
  stored?: { count(task: Task): number; port(task: Task, attempt: number): Port };
}

/** How an agent uses the model that `--model` names. */
export interface ModelUse {
  /** The names of the protocols that it speaks. Default: all. */
  protocols?: string[];
  /** Default: `conversation`. */
  freedom?: Freedom;
  /** Set if the model gets no tools, and so has no shell and no probes. */
  isTextOnly?: boolean;
  /** Set if the agent can work without `--model`. */
  isOptional?: boolean;
}

export interface Attempt {
  sandboxes: Sandboxes;
  task: Task;
  brief: Brief;
  workspace: Workspace;
  /** Registers a clean-up for the end of the attempt. */
  onEnd(cleanUp: () => void): void;
}

/**
 * Works from one prompt until the agent stops. A crash is an ending: it rejects only for a fault of ours or of the
 * set-up. What it gives or throws after the round's signal has aborted does not count, except for a `SetupError`.
 */
export type PlayRound = (round: Round) => Promise<Ending>;

export interface Round {
  /** The brief, or in a later round the feedback. */
  prompt: string;
  /** Whether this is the first round that the agent plays since it was started. */
  isFirst: boolean;
  /** `PORTJUDGE_TASK`, `PORTJUDGE_ATTEMPT` and `PORTJUDGE_ROUND`, for a program's environment. */
  variables: Record<string, string>;
  /** Absent without `--model`. */
  model?: Client;
  clock: Clock;
  /** Aborts when the work must stop at once: a budget is spent, the model is out of reach or the run is interrupted. */
  signal: AbortSignal;
  /** Adds to `agent.log`. */
  log(bytes: Buffer): void;
  noteTool(use: ToolUse): void;
  /** Notes a request that reached neither a tool nor the model. It is the likely cause if the model never answers. */
  noteStray(description: string): void;
}
