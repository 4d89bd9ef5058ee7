import { audit } from '../../../../runner/judge/audit/audit.ts';
import { portGraph } from '../../../../runner/judge/audit/read-graph.ts';
import { TARGETS } from '../../../../runner/targets/registry.ts';
import { inlinePort, type Sources } from '../../../support/inline-port.ts';

/** What the audit finds, as `rule file:line`. A string is the entry's source. */
export async function findings(target: string, sources: string | Sources, forbid: string[] = []): Promise<string> {
  const { entry } = TARGETS[target];
  const graph = await portGraph(
    inlinePort(typeof sources === 'string' ? { [entry]: sources } : sources),
    TARGETS[target],
  );
  const found = audit(TARGETS[target], graph, forbid).map(
    ({ rule, file, line }) => `${rule} ${file}${line ? `:${line}` : ''}`,
  );
  return [...new Set(found)].join(', ');
}
