import { inputId } from '../../specs/suite/cases.ts';
import type { Input } from '../../specs/suite/task.ts';
import { variants } from './vary.ts';

/** Most variants of an input leave its spec's bounds, so several are made for each one that is wanted. */
const OVERSUPPLY = 10;

const SHAPE_CHARACTERS = 40;
const SHAPED_BYTES = 64 * 1024;

/** A line without its data: its first word if that is a label, and its punctuation. */
export function lineShape(line: string): string {
  const label = /^[a-z][a-z _-]*[:=]/i.exec(line)?.[0] ?? '';
  const rest = line.slice(label.length, label.length + 10 * SHAPE_CHARACTERS).replace(/[\p{L}\p{N}]+/gu, 'a');
  return (label + rest.replace(/(.{1,4}?)\1+/gu, '$1')).slice(0, SHAPE_CHARACTERS);
}

/** The kinds of line in an output. They tell apart what coverage cannot, and stand in where there is none. */
export function outputShapes(stdout: Buffer): string[] {
  return stdout.toString('utf8', 0, SHAPED_BYTES).split('\n').map(lineShape);
}

/** Breeds inputs in generations. An input becomes a parent if it made the original do something new. */
export class Explorer {
  readonly #seed: string;
  readonly #starts: readonly Input[];
  readonly #parents: Input[];
  readonly #tried: Set<string>;
  readonly #reached = new Set<string>();
  #generation = 0;

  /** `tried` holds the ids of inputs that are not wanted again. */
  constructor(starts: readonly Input[], seed: string, tried: Iterable<string> = []) {
    this.#seed = seed;
    this.#starts = starts;
    // Twice each: these are known to be what the task is about, while their offspring may not be.
    this.#parents = [...starts, ...starts];
    this.#tried = new Set(tried);
  }

  /** Up to `count` inputs that have not been tried, and that `isAllowed` lets through. */
  next(count: number, isAllowed?: (input: Input) => boolean): Input[] {
    const seed = `${this.#seed}/${this.#generation++}`;
    const options = {
      seed,
      count: isAllowed ? count * OVERSUPPLY : count,
      exclude: this.#tried,
      examples: this.#starts,
    };
    const inputs = variants(this.#parents, options)
      .filter((input) => isAllowed?.(input) ?? true)
      .slice(0, count);
    for (const input of inputs) this.#tried.add(inputId(input));
    return inputs;
  }

  /** Notes what an input reached, such as lines of the library. */
  learn(input: Input, reached: Iterable<string>): void {
    const before = this.#reached.size;
    for (const feature of reached) this.#reached.add(feature);
    if (this.#reached.size > before && !this.#parents.includes(input)) this.#parents.push(input);
  }
}
