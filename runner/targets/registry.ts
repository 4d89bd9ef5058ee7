import type { TargetName, Task } from '../../specs/suite/task.ts';
import { javascript } from './javascript/javascript.ts';
import { python } from './python/python.ts';
import { rust } from './rust/rust.ts';
import type { Target } from './target.ts';

export const TARGETS: Record<Exclude<TargetName, 'python'>, Target> = { javascript, rust };

export function targetOf(task: Task): Target {
  const { target } = task.suite;
  if (target !== 'python') return TARGETS[target];
  if (task.function === undefined) throw new Error(`${task.id} names no function to write`);
  return python(task, task.function);
}
