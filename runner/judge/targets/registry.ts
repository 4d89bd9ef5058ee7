import type { TargetName, Task } from '../../../specs/suite/task.ts';
import { javascript } from './javascript.ts';
import { rust } from './rust.ts';
import type { Target } from './target.ts';

export const TARGETS: Record<TargetName, Target> = { javascript, rust };

export function targetOf(task: Task): Target {
  return TARGETS[task.suite.target];
}
