import type { RefineOptions } from '../refine/options.ts';
import type { AgentOptions } from '../agents/options.ts';
import { isAgentPath } from '../agents/registry.ts';

/** All that an agent is made from, as plain data. */
export type Settings = AgentOptions & RefineOptions;

/** What each setting holds. A sweep resolves the paths, and a queue sends the files along. */
const KINDS: Record<keyof Settings, 'value' | 'file' | 'folder'> = {
  agent: 'value',
  script: 'file',
  command: 'value',
  model: 'value',
  baseUrl: 'value',
  models: 'file',
  record: 'folder',
  replay: 'folder',
  trial: 'value',
  temperature: 'value',
  maxSteps: 'value',
  maxTokens: 'value',
  maxCost: 'value',
  agentTimeout: 'value',
  commandTimeout: 'value',
  probe: 'value',
  protocol: 'value',
  refine: 'value',
  rounds: 'value',
  feedback: 'value',
  testerModel: 'value',
  testerBaseUrl: 'value',
  testerInputs: 'value',
  mutants: 'value',
  seed: 'value',
};

/** The settings among other options, without those that are not set. */
export function settingsIn(options: object): Partial<Settings> {
  return Object.fromEntries(Object.entries(options).filter(([key, value]) => key in KINDS && value !== undefined));
}

/** The settings that name a file or a folder, with their paths. */
export function pathSettings(settings: Partial<Settings>, kind: 'file' | 'folder'): [string, string][] {
  const kinds: Record<string, string> = { ...KINDS, agent: isAgentPath(settings.agent ?? '') ? 'file' : 'value' };
  return Object.entries(settings).flatMap(([key, value]) =>
    kinds[key] === kind && typeof value === 'string' ? [[key, value]] : [],
  );
}
