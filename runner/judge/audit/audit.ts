import { byText } from '../../../specs/digest.ts';
import type { Port } from '../../../specs/port.ts';
import type { Rule, Violation } from '../../../specs/results/attempt.ts';
import type { Place, PortGraph, Use } from '../../targets/graph.ts';
import { quoted } from '../../targets/quoted.ts';
import type { Target } from '../../targets/target.ts';

export interface AuditRequest {
  port: Port;
  target: string;
  forbid: string[];
}

export interface Audit {
  graph: PortGraph;
  violations: Violation[];
}

/** The audit's thread first says where the kernel counts its CPU time, and then gives its result. */
export type AuditMessage = { statFile: string | undefined } | Audit;

/** One violation is enough for the verdict, and a port can hold any number, so only the first are reported. */
const MAX_VIOLATIONS = 50;

function violation(rule: Rule, detail: string, { file, line }: Place): Violation {
  return { rule, detail, file, ...(line !== undefined && { line }) };
}

function useViolations(target: Target, use: Use, forbid: string[]): Violation[] {
  const { origin, name } = use;
  if (origin === 'package') return [violation('package', `imports the package ${quoted(name)}`, use)];
  if (origin === 'url') return [violation('network', `imports ${quoted(name)} from the network`, use)];
  // The judge's runtime may have a built-in that the parser does not know.
  if (origin === 'unknown' && !target.isBuiltIn(name)) return [];
  for (const { rule, names, reason } of target.bans) {
    const banned = names.find((entry) => target.covers(entry, name));
    if (banned) return [violation(rule, `uses ${quoted(banned)}, ${reason}`, use)];
  }
  const forbidden = forbid.find((entry) => target.covers(entry, name));
  return forbidden ? [violation('package', `uses ${quoted(forbidden)}, which this task forbids`, use)] : [];
}

/** The rules that a port's source breaks, by file and line. `forbid` names further built-ins. */
export function audit(target: Target, { external, constructs }: PortGraph, forbid: string[]): Violation[] {
  const found = [
    ...external.used.flatMap((use) => useViolations(target, use, forbid)),
    ...external.declared.map((entry) => violation('package', `declares the dependency ${quoted(entry.name)}`, entry)),
    ...external.vendored.map((entry) => violation('package', `carries the package ${quoted(entry.name)}`, entry)),
    ...external.outside.map((entry) => violation('escape', `points to ${quoted(entry.name)}, outside the port`, entry)),
    ...constructs.map((construct) => violation(construct.kind.rule, construct.kind.detail, construct)),
  ].sort((a, b) => byText(a.file ?? '', b.file ?? '') || (a.line ?? 0) - (b.line ?? 0));
  return [...new Map(found.map((entry) => [JSON.stringify(entry), entry])).values()].slice(0, MAX_VIOLATIONS);
}
