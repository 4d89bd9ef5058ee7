import { InputError } from '../../../specs/errors.ts';

export interface Flag<T> {
  type: 'string';
  describe: string;
  requiresArg: true;
  coerce: (value: string | string[]) => T;
}

/** Every value is read as text and converted here, because yargs turns a bad number into NaN without a word. */
function flag<T>(describe: string, convert: (values: string[]) => T): Flag<T> {
  return { type: 'string', describe, requiresArg: true, coerce: (value) => convert([value].flat()) };
}

/** Given twice, the last one counts. */
export function text(describe: string): Flag<string> {
  return flag(describe, (values) => values.at(-1) ?? '');
}

export function repeatable(describe: string): Flag<string[]> {
  return flag(`${describe} (repeatable)`, (values) => values);
}

function number(name: string, describe: string, expected: string, isValid: (value: number) => boolean): Flag<number> {
  return flag(describe, (values) => {
    const given = values.at(-1) ?? '';
    if (given.trim() !== '' && isValid(Number(given))) return Number(given);
    throw new InputError(`--${name}: expected ${expected}, found "${given}"`);
  });
}

export function count(name: string, describe: string, least = 1, most = Number.MAX_SAFE_INTEGER): Flag<number> {
  const expected = `a whole number from ${least}${most < Number.MAX_SAFE_INTEGER ? ` to ${most}` : ''}`;
  return number(name, describe, expected, (value) => Number.isInteger(value) && value >= least && value <= most);
}

export function amount(name: string, describe: string): Flag<number> {
  return number(name, describe, 'a number above 0', (value) => Number.isFinite(value) && value > 0);
}

export function between(name: string, describe: string, least: number, most: number): Flag<number> {
  return number(name, describe, `a number from ${least} to ${most}`, (value) => value >= least && value <= most);
}

export function choice<const T extends string>(name: string, describe: string, choices: readonly T[]): Flag<T> {
  return flag(`${describe} (${choices.join(', ')})`, (values) => {
    const chosen = choices.find((entry) => entry === values.at(-1));
    if (chosen !== undefined) return chosen;
    throw new InputError(`--${name}: expected ${choices.join(' or ')}, found "${values.at(-1)}"`);
  });
}

export function pairs(name: string, describe: string): Flag<Record<string, string>> {
  const split = (pair: string): [string, string] => {
    const at = pair.indexOf('=');
    if (at < 1) throw new InputError(`--${name}: expected KEY=VALUE, found "${pair}"`);
    return [pair.slice(0, at), pair.slice(at + 1)];
  };
  return flag(`${describe} (KEY=VALUE, repeatable)`, (values) => Object.fromEntries(values.map(split)));
}

export function required<T>(definition: Flag<T>): Flag<T> & { demandOption: true } {
  return { ...definition, demandOption: true };
}

export function toggle(describe: string): { type: 'boolean'; describe: string } {
  return { type: 'boolean', describe };
}

/** A positional argument that must be given. */
export function argument(describe: string): { type: 'string'; demandOption: true; describe: string } {
  return { type: 'string', demandOption: true, describe };
}

export function argumentList(describe: string): ReturnType<typeof argument> & { array: true } {
  return { ...argument(describe), array: true };
}
