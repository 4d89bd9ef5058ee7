import { InputError } from '../../specs/errors.ts';
import type { Budgets } from '../../specs/formats/suite.ts';
import type { RunIdentity } from '../../specs/results/run.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Agent } from '../agents/agent.ts';
import { DEFAULT_AGENT_TIMEOUT, DEFAULT_COMMAND_TIMEOUT, DEFAULT_MAX_STEPS, REPOZERO } from '../agents/options.ts';
import { createAgent } from '../agents/registry.ts';
import type { Gateway } from '../gateway/gateway.ts';
import type { ModelBudgets } from '../gateway/meter.ts';
import type { Profile } from '../gateway/profile.ts';
import type { Protocol } from '../gateway/protocols/protocol.ts';
import { type Refinement, refinementIdentity, refinementOf } from '../refine/options.ts';
import type { Settings } from './settings.ts';

/** The limits of one attempt. They cover all of its rounds, and both of its models, together. */
export interface Limits extends ModelBudgets {
  agentTimeout: number;
  commandTimeout: number;
  /** Absent if each task's suite decides. */
  probes?: number;
}

/** An agent with all that it works under: a run's settings, checked and with their defaults filled in. */
export interface Setup {
  agent: Agent;
  /** The agent's part of the run's identity. */
  identity: Pick<RunIdentity, 'agent' | 'model'> & Record<string, unknown>;
  /** For a task whose suite sets no budgets. `limitsFor` gives those of any task. */
  limits: Limits;
  /** The limits that apply to this agent and that no flag has set, which a suite may therefore set. */
  openLimits: (keyof Budgets)[];
  model?: { gateway: Gateway; protocol: Protocol };
  refinement?: Refinement;
  /** `isOwn` says that the testing agent has a model or a server that the agent's trial call does not cover. */
  tester?: { gateway: Gateway; isOwn: boolean };
}

const DEFAULT_LIMITS: Limits = {
  agentTimeout: DEFAULT_AGENT_TIMEOUT,
  commandTimeout: DEFAULT_COMMAND_TIMEOUT,
};

/** The set-up of an agent that is never started, because its ports exist already. */
export function storedSetup(agent: Agent): Setup {
  return { agent, identity: { agent: agent.name, model: null }, limits: DEFAULT_LIMITS, openLimits: [] };
}

function limitsOf(settings: Settings, { model }: Agent): Limits {
  const { agentTimeout = DEFAULT_AGENT_TIMEOUT, commandTimeout = DEFAULT_COMMAND_TIMEOUT, probe } = settings;
  const { maxSteps = model?.isTextOnly ? undefined : DEFAULT_MAX_STEPS, maxTokens, maxCost } = settings;
  const shell = settings.protocol === 'repozero' ? REPOZERO : { commandTimeout, probes: model?.isTextOnly ? 0 : probe };
  return { maxSteps, maxTokens, maxCost, agentTimeout, ...shell };
}

function openLimitsOf(settings: Settings, agent: Agent): Setup['openLimits'] {
  const applies: Record<keyof Budgets, boolean> = {
    maxSteps: settings.model !== undefined && !agent.model?.isTextOnly,
    maxTokens: settings.model !== undefined,
    agentTimeout: true,
    commandTimeout: settings.protocol === undefined && !agent.model?.isTextOnly,
  };
  return (Object.keys(applies) as Setup['openLimits']).filter((key) => applies[key] && settings[key] === undefined);
}

/** An attempt's limits: those that flags set, or else its suite's budgets, or else our defaults. */
export function limitsFor({ limits, openLimits }: Setup, { suite }: Task): Limits {
  return { ...limits, ...Object.fromEntries(openLimits.map((key) => [key, suite.budgets?.[key] ?? limits[key]])) };
}

/** What the suites' budgets change in a run's identity. A limit on which they disagree is given for each suite. */
export function budgetsIdentity(setup: Setup, tasks: Task[]): Record<string, unknown> {
  const entries = setup.openLimits.map((key) => {
    const bySuite = new Map(tasks.map((task) => [task.suite.name, limitsFor(setup, task)[key]]));
    const values = new Set(bySuite.values());
    return [key, values.size > 1 ? Object.fromEntries(bySuite) : [...values][0]] as const;
  });
  return Object.fromEntries(entries);
}

/** How often the agent may run a task's original. */
export function probesFor({ limits }: Setup, { suite }: Task): number {
  return limits.probes ?? suite.probes ?? 0;
}

async function modelOf(settings: Settings, agent: Agent): Promise<Setup['model']> {
  if (settings.model === undefined) return undefined;
  const gateway = (await import('../gateway/gateway.ts')).openGateway({ ...settings, model: settings.model });
  const spoken = agent.model?.protocols;
  const protocol = gateway.protocols.find(({ name }) => spoken?.includes(name) ?? true);
  if (protocol !== undefined) return { gateway, protocol };
  const offered = gateway.protocols.map(({ name }) => name).join(' and ');
  throw new InputError(
    `--agent ${agent.name} speaks ${spoken?.join(' or ')}, and --model ${gateway.identity.model} speaks ${offered}. ` +
      'The gateway never translates. Put LiteLLM’s proxy between them: see "Through LiteLLM" in docs/models.md.',
  );
}

async function testerOf(settings: Settings, refinement?: Refinement): Promise<Setup['tester']> {
  if (refinement?.testerModel === undefined) return undefined;
  const gateway = (await import('../refine/tester.ts')).testerGateway(refinement.testerModel, settings);
  return { gateway, isOwn: (settings.testerModel ?? settings.testerBaseUrl) !== undefined };
}

/** Costs are added up as plain numbers, so the prices behind one sum must be in one currency. */
export function requireOneCurrency(profiles: Profile[]): void {
  const currencies = [...new Set(profiles.flatMap(({ prices, currency }) => (prices ? currency : [])))];
  if (currencies.length > 1)
    throw new InputError(
      `--models: costs in ${currencies.join(' and ')} cannot be added. Give the prices in one currency`,
    );
}

/** Checks the settings and reads the files that they name. It needs no engine or key. */
export async function setupOf(settings: Settings): Promise<Setup> {
  const agent = await createAgent(settings);
  const model = await modelOf(settings, agent);
  const refinement = refinementOf(agent, settings);
  if (agent.stored) return storedSetup(agent);
  const tester = await testerOf(settings, refinement);
  requireOneCurrency([model, tester].flatMap((party) => party?.gateway.profile ?? []));
  const limits = limitsOf(settings, agent);
  const { agentTimeout, commandTimeout, probes, ...budgets } = limits;
  const identity = {
    agent: agent.name,
    model: null,
    ...model?.gateway.identity,
    ...agent.settings,
    ...(model && budgets),
    agentTimeout,
    ...(!agent.model?.isTextOnly && { commandTimeout, probe: probes === Infinity ? 'unlimited' : (probes ?? 0) }),
    protocol: settings.protocol,
    ...(refinement && refinementIdentity(refinement, tester?.gateway.identity)),
  };
  return { agent, identity, limits, openLimits: openLimitsOf(settings, agent), model, refinement, tester };
}
