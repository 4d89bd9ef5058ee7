import type { Sandboxes } from '../../images/sandboxes.ts';
import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Files } from '../../specs/files/folder.ts';
import type { Port } from '../../specs/port.ts';
import type { Ending, Usage } from '../../specs/results/attempt.ts';
import type { RunIdentity } from '../../specs/results/run.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { VisibleTask } from '../judge/prepare.ts';
import type { Workspace } from './workspace/workspace.ts';

/** An agent's part of a run's identity. It never holds a key or a path of this machine. */
export type AgentIdentity = Pick<RunIdentity, 'agent' | 'model'> & Record<string, unknown>;

/** One stretch of an agent's work, from a prompt until it stops. */
export interface Turn {
  ending: Ending;
  /** Of this turn alone. */
  usage: Usage;
  probes?: number;
  /** Logs and the trajectory, for the attempt's folder. A later turn's file replaces an earlier one of its name. */
  files: Files;
}

export interface Assignment {
  sandboxes: Sandboxes;
  prepared: VisibleTask;
  attempt: number;
  workspace: Workspace;
  /** For an attempt that is being resumed: the turns of its finished rounds, added up. */
  earlier?: { usage: Usage; probes: number; files: Files };
}

/** An agent at work on one attempt. */
export interface Session {
  /**
   * Round 0's prompt is the brief, and a later round's is feedback. Rejects only when the fault is ours or the
   * model provider's: a crash or a spent budget is an ending.
   */
  work(prompt: string, round: number): Promise<Turn>;
  close(): Promise<void>;
}

/** Writes ports in a workspace. */
export interface WorkingAgent {
  kind: 'working';
  identity: AgentIdentity;
  /** The image of its own that it runs in, if it has one. */
  recipe?: Recipe;
  /** Called once before the first attempt, on the machine that will run it. Throws a `HaltError` to stop the run. */
  prepare?(sandboxes: Sandboxes): Promise<void>;
  start(assignment: Assignment): Promise<Session>;
  /** Called once after the last attempt. */
  close?(): Promise<void>;
}

/** Hands in ports that exist already. */
export interface StoredAgent {
  kind: 'stored';
  identity: AgentIdentity;
  /** How many ports it has for a task, each one attempt. With none, the task gets `no-submission`. */
  count(task: Task): number;
  port(task: Task, attempt: number): Port;
}

export type Agent = WorkingAgent | StoredAgent;
