import { isUtf8 } from 'node:buffer';
import type { Input } from '../../specs/suite/task.ts';
import { NUMBER } from './number.ts';
import { argumentGroups, modePositions, OPTION_NAME } from './vary.ts';

/** What the examples hold in one place: an argument, an option's value or stdin. */
interface Seen {
  characters: Set<string>;
  /** The least and the most of each measure. */
  ranges: Map<string, [number, number]>;
}

/** The places of an input. Each is named with the driver's mode, since another mode may take other values there. */
function placesOf({ args, stdin }: Input, modes: ReadonlySet<number>): [string, string][] {
  const mode = args.filter((_, at) => modes.has(at)).join(' ');
  let position = 0;
  const places = argumentGroups(args).map((group): [string, string] => {
    const name = OPTION_NAME.exec(group[0] ?? '')?.[0];
    return [`${mode}/${name ?? position++}`, group.join('').slice(name?.length ?? 0)];
  });
  const text = isUtf8(stdin) ? stdin.toString() : stdin.toString('latin1');
  return [...places, [`${mode}/${position} positional`, ''], [`${mode}/${isUtf8(stdin) ? 'text' : 'bytes'}`, text]];
}

/** Specs rarely tell one ASCII letter or digit from another, so each kind counts as one character. */
function charactersOf(text: string): Set<string> {
  return new Set(text.replace(/[a-z]/g, 'a').replace(/[A-Z]/g, 'A').replace(/\d/g, '0'));
}

/** Only whether a text is empty bounds its length from below, since shrinking is meant to go below the examples. */
function measuresOf(text: string): [string, number][] {
  const lines = text.split('\n');
  const longest = lines.reduce((most, line) => Math.max(most, Buffer.byteLength(line)), 0);
  const sizes = Object.entries({ bytes: Buffer.byteLength(text), lines: lines.length, longest });
  const numbers = (text.match(NUMBER) ?? []).map((number): [string, number] => ['number', Number(number)]);
  return [...sizes, ['filled', Math.sign(text.length)], ...numbers];
}

const UPPER_BOUND_ONLY = ['bytes', 'lines', 'longest'];

/**
 * Gives a test of whether an input stays within what the examples show: in each place no other characters, no longer
 * text or line, and no number beyond theirs. A spec limits its inputs in such terms, so an input outside may be ruled out.
 */
export function withinBoundsOf(examples: readonly Input[]): (input: Input) => boolean {
  const modes = modePositions(examples);
  const places = new Map<string, Seen>();
  for (const [place, text] of examples.flatMap((example) => placesOf(example, modes))) {
    const seen: Seen = places.get(place) ?? { characters: new Set(), ranges: new Map() };
    places.set(place, seen);
    for (const character of charactersOf(text)) seen.characters.add(character);
    for (const [name, value] of measuresOf(text)) {
      const [least, most] = seen.ranges.get(name) ?? [UPPER_BOUND_ONLY.includes(name) ? 0 : value, value];
      seen.ranges.set(name, [Math.min(least, value), Math.max(most, value)]);
    }
  }
  const isInBounds = (input: Input): boolean =>
    placesOf(input, modes).every(([place, text]) => {
      const seen = places.get(place);
      const isInRange = ([name, value]: [string, number]): boolean => {
        const range = seen?.ranges.get(name);
        return range !== undefined && value >= range[0] && value <= range[1];
      };
      return (
        [...charactersOf(text)].every((character) => seen?.characters.has(character)) &&
        measuresOf(text).every(isInRange)
      );
    });
  // A search asks about the same input for each of its mutants.
  const answers = new WeakMap<Input, boolean>();
  return (input) => answers.get(input) ?? answers.set(input, isInBounds(input)).get(input) ?? false;
}
