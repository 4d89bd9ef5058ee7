import { existsSync } from 'node:fs';
import { InputError } from '../../specs/errors.ts';
import { didYouMean } from '../../specs/nearest.ts';
import type { Agent } from './agent.ts';
import { type AgentOptions, checkAgentOptions } from './options.ts';
import { scriptAgent } from './script/script.ts';
import { nopAgent, referenceAgent } from './stored/stored.ts';

type Create = (options: AgentOptions) => Agent | Promise<Agent>;

/** The makers' own programs. Each has an agent file in a folder of its name, and `NAME@VERSION` picks another version. */
const CLIS = ['claude-code', 'codex', 'gemini-cli', 'opencode'];

const cli: Create = async (options) => (await import('./scaffold/cli.ts')).cliAgent(options);

/** Most agents are imported only when they are named, because their libraries take longer to load than a small run. */
const AGENTS = new Map<string, Create>([
  ['reference', referenceAgent],
  ['nop', nopAgent],
  ['script', scriptAgent],
  ['bash', async (options) => (await import('./bash/bash.ts')).bashAgent(options)],
  ['openhands', async () => (await import('./openhands/openhands.ts')).openHandsAgent()],
  ['mini-swe-agent', async () => (await import('./mini-swe-agent/mini-swe-agent.ts')).miniSweAgent()],
  ['sample', async () => (await import('./sample/sample.ts')).sampleAgent()],
  ['command', async (options) => (await import('./command/command.ts')).commandAgent(options)],
]);

export const AGENT_NAMES = [...AGENTS.keys(), ...CLIS];

export function isCli(agent: string): boolean {
  return CLIS.includes(agent.replace(/@[^/]*$/, '')) && !/\.(ya?ml|json)$/.test(agent);
}

/** Whether a value of `--agent` is written as a path. */
export function isAgentPath(agent: string): boolean {
  return /[./]/.test(agent) && !isCli(agent);
}

const fromFile: Create = async ({ agent }) => {
  const { readAgentFile } = await import('./scaffold/agent-file.ts');
  return (await import('./scaffold/agent.ts')).scaffoldAgent(readAgentFile(agent), { isBundled: false });
};

/** Checks the options and reads the files that they name. It starts nothing and needs no engine or key. */
export async function createAgent(options: AgentOptions): Promise<Agent> {
  const { agent: name } = options;
  const create = isCli(name)
    ? cli
    : (AGENTS.get(name) ?? (isAgentPath(name) || existsSync(name) ? fromFile : undefined));
  if (create === undefined) {
    const hint = didYouMean(name, AGENT_NAMES);
    throw new InputError(`--agent: expected ${AGENT_NAMES.join(', ')} or an agent file, found "${name}"${hint}`);
  }
  checkAgentOptions(options);
  const agent = await create(options);
  if (agent.model && !agent.model.isOptional && options.model === undefined)
    throw new InputError(`--agent ${name} needs --model`);
  return agent;
}
