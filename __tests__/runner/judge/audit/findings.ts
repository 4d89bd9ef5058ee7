import { audit } from '../../../../runner/judge/audit/audit.ts';
import { portGraph } from '../../../../runner/judge/audit/read-graph.ts';
import type { TargetName } from '../../../../specs/suite/task.ts';
import { inlinePort, type Sources } from '../../../support/inline-port.ts';

/** What the audit finds, as `rule file:line`. A string is the entry's source. */
export async function findings(target: TargetName, sources: string | Sources, forbid: string[] = []): Promise<string> {
  const entry = target === 'rust' ? 'main.rs' : 'main.mjs';
  const graph = await portGraph(inlinePort(typeof sources === 'string' ? { [entry]: sources } : sources), target);
  const found = audit(graph, forbid).map(({ rule, file, line }) => `${rule} ${file}${line ? `:${line}` : ''}`);
  return [...new Set(found)].join(', ');
}
