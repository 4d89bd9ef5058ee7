import { type CParameter, isText, SINK_BYTES } from './parameters.ts';
import type { CCallable, CType } from './survey.ts';

function numberOf(type: CType): string {
  if (type.kind === 'integer') return `a decimal integer (${type.isSigned ? 'signed' : 'unsigned'}, ${type.bits} bits)`;
  if (type.kind === 'float') return `a decimal \`${type.spelling}\``;
  if (type.kind !== 'enum') return '0 or 1';
  return `one of ${Object.entries(type.members)
    .map(([name, value]) => `${value} (\`${name}\`)`)
    .join(', ')}`;
}

function readAs({ role, type }: CParameter): string {
  if (role === 'text') return 'text in UTF-8, as it stands';
  if (role === 'buffer') return 'bytes in hex, whose number is passed after them';
  if (role === 'array')
    return `items with commas between them, whose number is passed after them; each ${numberOf(type)}`;
  return numberOf(type);
}

function printedAs({ role, type, start = 0 }: CParameter): string {
  if (role === 'out') return `${numberOf(type)}, which starts as ${start}`;
  if (role === 'array') return 'one line for each item';
  if (role !== 'sink') return role === 'text' ? 'text' : 'lower-case hex';
  return `${isText(type) ? 'text' : 'lower-case hex, without the zero bytes at its end'}; it starts as ${SINK_BYTES} zero bytes`;
}

export function cUsage({ returns }: CCallable, parameters: CParameter[]): string {
  const returned = returns.kind === 'pointer' ? 'text' : numberOf(returns);
  const printed = [
    ...(returns.kind === 'void' ? [] : [`the result: ${returned}`]),
    ...parameters.filter((each) => each.isWritten).map((each) => `\`${each.name}\` after the call: ${printedAs(each)}`),
  ];
  const read = parameters.filter(({ shape }) => shape).map((each) => `\`${each.name}\`: ${readAs(each)}`);
  const list = (items: string[]): string => items.map((item) => `- ${item}`).join('\n');
  return [
    ...['## Input', 'The arguments, in order:', list(read)],
    ...['## Output', 'A line for each of these, in order:', list(printed)],
    'Text is its bytes up to the first NUL between `[` and `]`, or `null` for a null pointer. A floating-point number ' +
      'has six decimals, or is `nan`, `inf` or `-inf`.',
  ].join('\n\n');
}
