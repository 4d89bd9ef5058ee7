import type { Recipe } from '../../images/recipes/recipe.ts';
import type { Oracle } from '../../oracle/oracle.ts';
import type { Brief, Example } from '../../specs/brief.ts';
import type { Port } from '../../specs/port.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Check } from './check.ts';
import type { Judgement } from './score.ts';

/** The side of a task that agents and refinement work with. They must leave `task.cases` alone. */
export interface VisibleTask {
  task: Task;
  brief: Brief;
  examples: Example[];
  /** The image that an agent works in. */
  workspace: Recipe;
  /** Runs inputs of an agent's own, in a container that serves this attempt alone. A task without a driver has none. */
  oracle?: Oracle;
  /** Judges a port on the visible cases. */
  check(port: Port): Promise<Check>;
}

/** A task made ready for one attempt. */
export interface PreparedTask extends VisibleTask {
  /** Judges a port on every case, or as if the case of that id were the only hidden one. */
  judge(port: Port, onlyCase?: string): Promise<Judgement>;
  close(): void;
}
