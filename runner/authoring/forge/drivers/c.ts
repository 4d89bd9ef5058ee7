import type { Json } from '../inputs/shape.ts';
import { cUsage } from '../spec/c-usage.ts';
import type { CCallable } from '../survey/survey.ts';
import { cDriver } from './c-code.ts';
import { classify, type CParameter, isText, numberShape } from './c-parameters.ts';
import type { Harness } from './harness.ts';

function argumentOf({ role }: CParameter, value: Json | undefined): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value).replace(/[[\]"]/g, '');
  return role === 'buffer' ? Buffer.from(text, 'latin1').toString('hex') : text;
}

/** A driver that takes plain arguments and prints a line for each result, or why there can be none. */
export function cHarness(callable: CCallable, hints: Json[], include?: string): Harness | string {
  if (callable.isVariadic) return 'takes a type without a written form: ...';
  const parameters = classify(callable);
  if (typeof parameters === 'string') return parameters;
  const { returns } = callable;
  const isPrintable = returns.kind === 'pointer' ? isText(returns.to) : numberShape(returns) !== undefined;
  if (returns.kind !== 'void' && !isPrintable) return `returns a type without a written form: ${returns.written}`;
  if (returns.kind === 'void' && !parameters.some(({ isWritten }) => isWritten)) return 'returns nothing';
  const read = parameters.filter(({ shape }) => shape);
  if (read.length === 0) return 'takes no arguments';
  // A character literal is a number to C.
  const codes = hints.flatMap((hint) => (typeof hint === 'string' && hint.length === 1 ? [hint.charCodeAt(0)] : []));
  return {
    driver: cDriver(callable, parameters, include),
    fields: read.map(({ name, shape }) => ({
      name,
      shapes: shape ? [shape] : [],
      isOptional: false,
      hints: [...hints, ...codes],
    })),
    seeds: [],
    encode: (call) => ({ args: read.map((each) => argumentOf(each, call[each.name])), stdin: Buffer.alloc(0) }),
    usage: () => cUsage(callable, parameters),
  };
}
