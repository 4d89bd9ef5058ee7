import type { Task } from '../../specs/suite/task.ts';
import { python } from './python/python.ts';
import { targetOf } from './registry.ts';
import type { FunctionTarget, Toolchain } from './target.ts';

/** This stands apart from `registry.ts`, which the audit's thread loads and which must therefore stay light. */
export const FUNCTION_TARGET: FunctionTarget = python;

export function toolchainOf(task: Task): Toolchain {
  return task.kind === 'port' ? targetOf(task) : FUNCTION_TARGET.toolchain(task);
}
