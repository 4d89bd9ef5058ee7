import { isUtf8 } from 'node:buffer';
import { inputId } from '../../specs/suite/cases.ts';
import type { Input } from '../../specs/suite/task.ts';
import { argumentGroups, KEYWORD, OPTION_NAME } from './vary.ts';

/** Candidates asked about at once: a round trip to a container costs more than a wasted run. */
const BATCH = 4;

/** One way to see a part of an input as a list, and to put a shorter list back. */
interface View {
  items: unknown[];
  without(from: number, count: number): Input;
}

function view<T>(items: T[], rebuild: (kept: T[]) => Input): View {
  return { items, without: (from, count) => rebuild(items.toSpliced(from, count)) };
}

function stdinView({ args, stdin }: Input, pattern: RegExp): View {
  const encoding = isUtf8(stdin) ? 'utf8' : 'latin1';
  const items: string[] = stdin.toString(encoding).match(pattern) ?? [];
  return view(items, (kept) => ({ args, stdin: Buffer.from(kept.join(''), encoding) }));
}

function argumentView({ args, stdin }: Input, at: number): View {
  const arg = args[at] ?? '';
  const name = OPTION_NAME.exec(arg)?.[0] ?? '';
  const value = arg.slice(name.length);
  const items: string[] = value.match(/^(?:[0-9a-f]{2}){2,}$/i.test(value) ? /../g : /[^]/gu) ?? [];
  return view(items, (kept) => ({ args: args.with(at, name + kept.join('')), stdin }));
}

/** Coarse before fine, and long arguments before short ones. */
function* viewers(current: () => Input, examples: readonly Input[]): Generator<(input: Input) => View> {
  yield (input) => stdinView(input, /[^\n]*\n|[^\n]+/g);
  yield ({ args, stdin }) => view(argumentGroups(args), (kept) => ({ args: kept.flat(), stdin }));
  yield (input) => stdinView(input, /[^]/gu);
  const words = new Set(examples.flatMap(({ args }) => args.filter((arg) => KEYWORD.test(arg))));
  const longestFirst = [...current().args.entries()].sort(([, a], [, b]) => b.length - a.length);
  for (const [at, arg] of longestFirst) if (!words.has(arg)) yield (input) => argumentView(input, at);
}

export function inputSize({ args, stdin }: Input): number {
  return args.reduce((size, arg) => size + Buffer.byteLength(arg) + 1, stdin.length);
}

/**
 * A smaller input of which `holds` is still true, found by taking out ever smaller runs of lines, arguments and
 * characters. `holds` answers for several candidates at once, and is asked about at most `budget` in all.
 * The result keeps the keywords that it shares with `examples`, and no fewer arguments than the shortest of them.
 */
export async function shrink(
  input: Input,
  holds: (candidates: Input[]) => Promise<boolean[]>,
  budget = 60,
  examples: readonly Input[] = [],
): Promise<Input> {
  const fewest = examples.length === 0 ? 0 : Math.min(...[input, ...examples].map(({ args }) => args.length));
  let best = input;
  const tried = new Set<string>();
  for (const viewer of viewers(() => best, examples)) {
    for (let size = viewer(best).items.length; size > 0; size = size === 1 ? 0 : Math.ceil(size / 2)) {
      while (tried.size < budget) {
        const current = viewer(best);
        const batch = new Map<string, Input>();
        const room = Math.min(BATCH, budget - tried.size);
        for (let from = 0; from < current.items.length && batch.size < room; from += size) {
          const candidate = current.without(from, size);
          const id = inputId(candidate);
          if (candidate.args.length >= fewest && !tried.has(id)) batch.set(id, candidate);
        }
        if (batch.size === 0) break;
        for (const id of batch.keys()) tried.add(id);
        const answers = await holds([...batch.values()]);
        best = [...batch.values()].find((_, index) => answers[index]) ?? best;
      }
    }
  }
  return best;
}
