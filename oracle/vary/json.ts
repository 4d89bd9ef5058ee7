import { type Node, parseTree } from 'jsonc-parser';
import { mutateNumber } from './number.ts';
import type { Random } from './random.ts';
import { mutateSequence } from './sequence.ts';
import { mutateText } from './text.ts';

const VALUES = ['null', 'true', 'false', '0', '-1', '1.0', '1e21', '""', '"10"', '[]', '{}', '[[]]', '{"2":0,"1":0}'];

function descendants(node: Node): Node[] {
  return [node, ...(node.children ?? []).flatMap(descendants)];
}

/** Every node of a JSON object or array. Other text has none. */
function nodesOf(text: string): Node[] {
  if (!/^\s*[[{]/.test(text)) return [];
  try {
    JSON.parse(text);
    return descendants(parseTree(text) as Node);
  } catch {
    return [];
  }
}

const sourceOf = (text: string, { offset, length }: Node): string => text.slice(offset, offset + length);

/** One edit that leaves a JSON document valid, and the rest of its text as it was. Undefined for other text. */
export function mutateJson(text: string, donor: string, random: Random): string | undefined {
  const nodes = nodesOf(text).filter(({ type }) => type !== 'property');
  if (nodes.length === 0) return undefined;
  const node = random.pick(nodes);
  const source = sourceOf(text, node);
  const kin = nodesOf(donor).filter(({ type }) => type === node.type);
  const relative = kin.length > 0 ? random.pick(kin) : undefined;
  const isKey = node.parent?.type === 'property' && node.parent.children?.[0] === node;
  const members = (of: string, parent?: Node): string[] => (parent?.children ?? []).map((child) => sourceOf(of, child));

  const edited = (): string => {
    if (relative && random.oneIn(isKey ? 2 : 5)) return sourceOf(donor, relative);
    if (!isKey && random.oneIn(4)) return random.pick([...VALUES, `[${source}]`]);
    if (node.type === 'number') return mutateNumber(source, random);
    if (node.type === 'string')
      return JSON.stringify(mutateText(String(node.value), String(relative?.value ?? ''), random));
    if (node.children === undefined) return random.pick(VALUES);
    return (
      source.charAt(0) + mutateSequence(members(text, node), members(donor, relative), random).join() + source.slice(-1)
    );
  };
  return text.slice(0, node.offset) + edited() + text.slice(node.offset + node.length);
}
