import { commaParts, isToken, type Token } from './tokens.ts';

/** The `cfg` conditions that have the same value in every build of a port. Any other condition may hold. */
const FLAGS = new Map(
  Object.entries({ test: false, doc: false, doctest: false, miri: false, windows: false, false: false, unix: true }),
);
const SETTINGS = new Map(Object.entries({ target_os: 'linux', target_family: 'unix', target_env: 'gnu' }));
const MAX_DEPTH = 32;

const ITEM_WORDS = /^(pub|fn|impl|mod|struct|enum|union|trait|unsafe|async|extern|macro_rules)$/;
const STATEMENT_WORDS = /^(use|let|static|const|type)$/;

/** Whether a `cfg` condition holds. It is `undefined` where that depends on the build. */
function holds([name, second, value]: Token[], depth = 0): boolean | undefined {
  if (name === undefined || depth > MAX_DEPTH) return undefined;
  if (second === undefined) return FLAGS.get(name.text);
  if (second.kind !== 'group') return SETTINGS.has(name.text) ? SETTINGS.get(name.text) === value?.text : undefined;
  const parts = commaParts(second.inner).map((part) => holds(part, depth + 1));
  if (name.text === 'not') return parts[0] === undefined ? undefined : !parts[0];
  const decisive = name.text === 'any';
  return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
}

export interface Attribute {
  tokens: Token[];
  /** Whether the attribute surely applies. It may not under a `cfg_attr` that depends on the build. */
  isCertain: boolean;
}

/** The attributes that may apply, with `cfg_attr` opened up. */
export function expanded(tokens: Token[], isCertain = true, depth = 0): Attribute[] {
  if (!isToken(tokens[0], 'cfg_attr') || depth > MAX_DEPTH) return [{ tokens, isCertain }];
  const [condition = [], ...rest] = commaParts(tokens[1]?.inner ?? []);
  const applies = holds(condition);
  return applies === false ? [] : rest.flatMap((part) => expanded(part, isCertain && applies === true, depth + 1));
}

/** Whether an attribute keeps its item out of the program. */
export function disables({ tokens: [name, list], isCertain }: Attribute): boolean {
  if (!isCertain) return false;
  return isToken(name, 'cfg') ? holds(list?.inner ?? []) === false : isToken(name, 'test') && list === undefined;
}

/** The index after the item, statement, field or arm that starts at `start`. */
export function itemEnd(tokens: Token[], start: number): number {
  let index = start;

  if (isToken(tokens[index], 'pub')) index += isToken(tokens[index + 1], '(') ? 2 : 1;
  const [first = '', second = ''] = [tokens[index]?.text, tokens[index + 1]?.text];
  const isStatement = STATEMENT_WORDS.test(first) && !ITEM_WORDS.test(second);
  const ends = isStatement ? [';'] : ITEM_WORDS.test(first) || first === 'const' ? [';', '{'] : [';', '{', ','];
  const isEnd = (at: number): boolean =>
    ends.some((end) => isToken(tokens[at], end)) && !isToken(tokens[at + 1], 'else');
  while (index < tokens.length && !isEnd(index)) index += 1;
  return index + 1;
}
