import type { Sandboxes } from '../../../images/sandboxes.ts';
import type { Recipe } from '../../../images/recipes/recipe.ts';
import type { Ending } from '../../../specs/results/attempt.ts';
import type { Assignment } from '../agent.ts';
import type { Line } from '../../gateway/line.ts';
import type { Shell } from '../workspace/shell.ts';
import type { Clock } from './clock.ts';
import type { ToolUse } from './trajectory.ts';

/** All that a harness gets for one round. */
export interface Stint {
  prompt: string;
  /** `PORTJUDGE_TASK`, `PORTJUDGE_ATTEMPT` and `PORTJUDGE_ROUND` */
  facts: Record<string, string>;
  shell: Shell;
  /** Absent without a model. */
  line?: Line;
  clock: Clock;
  /** Aborts when the work must stop at once: a budget is spent, the model is out of reach or the run is interrupted. */
  signal: AbortSignal;
  log(bytes: Buffer): void;
  noteTool(use: ToolUse): void;
}

export interface Worker {
  /** What it returns or throws after the signal has aborted does not count. */
  work(stint: Stint): Promise<Ending>;
  close?(): void;
}

/** What differs between agents: how they are run. Budgets, metering, logs and trajectories are the session's. */
export interface Harness {
  name: string;
  version: string;
  /** Whatever else about it can change a port. */
  identity?: Record<string, unknown>;
  recipe?: Recipe;
  prepare?(sandboxes: Sandboxes): Promise<void>;
  start(assignment: Assignment): Promise<Worker>;
}
