import type { WorkingAgent } from '../agent.ts';
import {
  type AgentOptions,
  DEFAULT_AGENT_TIMEOUT,
  DEFAULT_COMMAND_TIMEOUT,
  DEFAULT_MAX_STEPS,
  REPOZERO,
} from '../options.ts';
import type { Harness } from './harness.ts';
import { HarnessSession, type Terms } from './session.ts';

async function termsOf(options: AgentOptions): Promise<Terms> {
  const { model, maxSteps = DEFAULT_MAX_STEPS, maxTokens, maxCost, protocol } = options;
  const { agentTimeout = DEFAULT_AGENT_TIMEOUT, commandTimeout = DEFAULT_COMMAND_TIMEOUT, probe = 0 } = options;
  const limits = { agentTimeout, ...(protocol === 'repozero' ? REPOZERO : { commandTimeout, probes: probe }) };
  if (model === undefined) return { ...limits, budgets: {} };
  const { openGateway } = await import('../../gateway/gateway.ts');
  return { ...limits, budgets: { maxSteps, maxTokens, maxCost }, gateway: openGateway({ ...options, model }) };
}

export async function workingAgent(harness: Harness, options: AgentOptions): Promise<WorkingAgent> {
  const terms = await termsOf(options);
  const { gateway, budgets, probes, agentTimeout, commandTimeout } = terms;
  return {
    kind: 'working',
    identity: {
      agent: harness.name,
      model: null,
      ...gateway?.identity,
      ...harness.identity,
      ...budgets,
      agentTimeout,
      commandTimeout,
      probe: probes === Infinity ? 'unlimited' : probes,
      protocol: options.protocol,
    },
    recipe: harness.recipe,
    async prepare(sandboxes) {
      await gateway?.trial({ tools: true, signal: sandboxes.signal });
      await harness.prepare?.(sandboxes);
    },
    start: (assignment) => HarnessSession.start(harness, terms, assignment),
  };
}
