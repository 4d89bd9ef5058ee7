import { go } from './go/go.ts';
import { javascript } from './javascript/javascript.ts';
import { rust } from './rust/rust.ts';
import type { Target } from './target.ts';

/** The languages that ports are written in, by the name that `--target` and `suite.json` give. */
export const TARGETS: Record<string, Target> = { javascript, rust, go };

export const TARGET_NAMES = Object.keys(TARGETS);

export const RUNTIME_NAMES = Object.values(TARGETS).flatMap(({ runtimes = {} }) => Object.keys(runtimes));

export function hasRuntime(target: string, runtime: string): boolean {
  return Object.hasOwn(TARGETS[target]?.runtimes ?? {}, runtime);
}

/** Names are checked when a suite is read, so an unknown one here is a bug. */
export function targetOf({ target, runtime }: { target: string; runtime?: string }): Target {
  const found = TARGETS[target];
  if (found === undefined) throw new Error(`there is no target "${target}"`);
  return runtime === undefined ? found : { ...found, ...found.runtimes?.[runtime] };
}
