import { byText } from '../../../specs/digest.ts';
import type { Rule, Violation } from '../../../specs/results/attempt.ts';
import type { Place, PortGraph, Use } from '../../targets/graph.ts';
import { quoted } from '../../targets/quoted.ts';
import { BANS, CONSTRUCTS } from './rules.ts';

/** One is enough for the verdict, and a port can hold any number. */
const MAX_VIOLATIONS = 50;

function violation(rule: Rule, detail: string, { file, line }: Place): Violation {
  return { rule, detail, file, ...(line !== undefined && { line }) };
}

/** `crypto` is `node:crypto`, and `core::hash` is `std::hash`. */
function canonical(name: string): string {
  return name.replace(/^node:/, '').replace(/^(core|alloc)::/, 'std::');
}

function covers(banned: string, name: string): boolean {
  const [whole, part] = [canonical(banned), canonical(name)];
  return part === whole || part.startsWith(`${whole}/`) || part.startsWith(`${whole}::`);
}

function useViolations(use: Use, forbid: string[]): Violation[] {
  const { origin, name } = use;
  if (origin === 'package') return [violation('package', `imports the package ${quoted(name)}`, use)];
  if (origin === 'url') return [violation('network', `imports ${quoted(name)} from the network`, use)];
  // The judge's Node may have a built-in that this one does not know.
  if (origin === 'unknown' && !name.startsWith('node:')) return [];
  for (const { rule, names, reason } of BANS) {
    const banned = names.find((entry) => covers(entry, name));
    if (banned) return [violation(rule, `uses ${quoted(banned)}, ${reason}`, use)];
  }
  const forbidden = forbid.find((entry) => covers(entry, name));
  return forbidden ? [violation('package', `uses ${quoted(forbidden)}, which this task forbids`, use)] : [];
}

/** The rules that a port's source breaks, by file and line. `forbid` names further built-ins. */
export function audit({ external, constructs }: PortGraph, forbid: string[]): Violation[] {
  const found = [
    ...external.used.flatMap((use) => useViolations(use, forbid)),
    ...external.declared.map((entry) => violation('package', `declares the dependency ${quoted(entry.name)}`, entry)),
    ...external.vendored.map((entry) => violation('package', `carries the package ${quoted(entry.name)}`, entry)),
    ...external.outside.map((entry) => violation('escape', `points to ${quoted(entry.name)}, outside the port`, entry)),
    ...constructs.flatMap((construct) => {
      const ban = CONSTRUCTS[construct.kind];
      return ban ? [violation(ban.rule, ban.detail, construct)] : [];
    }),
  ].sort((a, b) => byText(a.file ?? '', b.file ?? '') || (a.line ?? 0) - (b.line ?? 0));
  return [...new Map(found.map((entry) => [JSON.stringify(entry), entry])).values()].slice(0, MAX_VIOLATIONS);
}
