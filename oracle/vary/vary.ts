import { isUtf8 } from 'node:buffer';
import { caseLineProblem, inputId } from '../../specs/suite/cases.ts';
import type { Input } from '../../specs/suite/task.ts';
import { mutateJson } from './json.ts';
import { Random } from './random.ts';
import { mutateSequence } from './sequence.ts';
import { mutateBytes, mutateText } from './text.ts';

/** `--name`, `-n`, or the `--name=` of `--name=value`. */
export const OPTION_NAME = /^--?[A-Za-z][\w-]*(?:=|$)/;

/** Drivers take their mode as a plain word, which an edit would only make unknown. */
export const KEYWORD = /^[a-z][a-z-]*\d*$/;

/** An argument of this length has more to vary, and gets more of the edits. */
const LONG_ARGUMENT = 8;

const TRIES_PER_VARIANT = 20;

export interface VariantOptions {
  seed: string;
  count: number;
  /** Ids (`inputId`) of inputs that are not wanted again. */
  exclude?: ReadonlySet<string>;
  /** The inputs that show what the program's modes are. Default: the parents. */
  examples?: readonly Input[];
}

/** The positions at which all examples have one of a few words. A driver promises nothing for another word there. */
export function modePositions(examples: readonly Input[]): Set<number> {
  const isMode = (at: number): boolean => {
    const words = examples.map(({ args }) => args[at] ?? '');
    return words.every((word) => KEYWORD.test(word)) && 2 * new Set(words).size <= words.length;
  };
  return new Set([...(examples[0]?.args.keys() ?? [])].filter(isMode));
}

function mutateValue(text: string, donor: string, random: Random): string {
  return (random.oneIn(8) ? undefined : mutateJson(text, donor, random)) ?? mutateText(text, donor, random);
}

/** The donor's argument with the same role: after the same option name, or else in the same position. */
function counterpart(args: string[], at: number, donor: string[]): string | undefined {
  const [own, before] = [OPTION_NAME.exec(args[at] ?? '')?.[0], args[at - 1] ?? ''];
  if (own !== undefined) return donor.find((arg) => arg.startsWith(own))?.slice(own.length);
  if (/^-[^=]+$/.test(before) && OPTION_NAME.test(before)) {
    return donor.includes(before) ? donor[donor.indexOf(before) + 1] : undefined;
  }
  const found = donor[Math.min(at, donor.length - 1)];
  return found === undefined || OPTION_NAME.test(found) ? undefined : found;
}

function mutateArgument(args: string[], at: number, donor: string[], random: Random): string[] {
  const arg = args[at] ?? '';
  const name = OPTION_NAME.exec(arg)?.[0] ?? '';
  const [value, other] = [arg.slice(name.length), counterpart(args, at, donor)];
  const isBorrowed = other !== undefined && other !== value && random.oneIn(KEYWORD.test(value) ? 2 : 6);
  return args.with(at, name + (isBorrowed ? other : mutateValue(value, other ?? '', random)));
}

/** Arguments in groups that move together: an option's name takes its value along. */
export function argumentGroups(args: string[]): string[][] {
  const groups: string[][] = [];
  let open: string[] | undefined;
  for (const arg of args) {
    const name = OPTION_NAME.exec(arg)?.[0];
    if (open && name === undefined) open.push(arg);
    else groups.push([arg]);
    open = name === undefined || name.endsWith('=') ? undefined : groups.at(-1);
  }
  return groups;
}

function mutateStdin(stdin: Buffer, donor: Buffer, random: Random): Buffer {
  if (!isUtf8(stdin)) return mutateBytes(stdin, donor, random);
  const [text, other] = [stdin.toString(), donor.toString()];
  if (!/^\s*[[{].*\n\s*[[{]/.test(text) || random.oneIn(2)) return Buffer.from(mutateValue(text, other, random));
  const lines = text.split('\n');
  const at = random.below(lines.length);
  return Buffer.from(lines.with(at, mutateValue(lines[at] ?? '', random.pick(other.split('\n')), random)).join('\n'));
}

/** One edit of `input`, which may borrow from `donor`. An argument at one of the `modes` is only ever borrowed. */
export function mutate(input: Input, donor: Input, random: Random, modes: ReadonlySet<number> = new Set()): Input {
  const { args, stdin } = input;
  const isAlike = args.length === donor.args.length;
  const edits = args.flatMap((arg, at) => {
    if (OPTION_NAME.test(arg) && !arg.includes('=')) return [];
    if (modes.has(at)) return isAlike ? [(): Input => ({ args: args.with(at, donor.args[at] ?? arg), stdin })] : [];
    const edit = (): Input => ({ args: mutateArgument(args, at, donor.args, random), stdin });
    return Array.from({ length: KEYWORD.test(arg) ? 2 : arg.length < LONG_ARGUMENT ? 4 : 8 }, () => edit);
  });
  if (stdin.length + donor.stdin.length > 0) {
    const edit = (): Input => ({ args, stdin: mutateStdin(stdin, donor.stdin, random) });
    edits.push(...Array.from({ length: Math.max(6, edits.length) }, () => edit));
  }
  if (edits.length > 0 && !random.oneIn(isAlike ? 30 : 8)) return random.pick(edits)();
  const head = Math.max(-1, ...modes) + 1;
  const tail = mutateSequence(argumentGroups(args.slice(head)), argumentGroups(donor.args.slice(head)), random);
  return { args: [...args.slice(0, head), ...tail.flat()], stdin };
}

/** Whether a program can be started with these arguments, and `cases.jsonl` can hold them. */
export function isRunnable({ args }: Input): boolean {
  return !args.some((arg) => arg.includes('\0')) && caseLineProblem({ args }) === undefined;
}

/**
 * Up to `count` distinct new inputs, each one to four edits away from a parent. The same parents and seed give the
 * same inputs. Some will be invalid: the oracle decides which.
 */
export function variants(
  parents: readonly Input[],
  { seed, count, exclude, examples = parents }: VariantOptions,
): Input[] {
  if (parents.length === 0) return [];
  const random = new Random(seed);
  const modes = modePositions(examples);
  const seen = new Set([...parents.map(inputId), ...(exclude ?? [])]);
  const found: Input[] = [];
  for (let tries = 0; found.length < count && tries < count * TRIES_PER_VARIANT; tries += 1) {
    let input = random.pick(parents);
    for (let edits = random.pick([1, 1, 1, 2, 2, 4]); edits > 0; edits -= 1) {
      input = mutate(input, random.pick(parents), random, modes);
    }
    const id = inputId(input);
    if (isRunnable(input) && !seen.has(id)) found.push(input);
    seen.add(id);
  }
  return found;
}
