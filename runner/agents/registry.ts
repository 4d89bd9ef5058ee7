import { existsSync } from 'node:fs';
import { InputError } from '../../specs/errors.ts';
import { didYouMean } from '../../specs/nearest.ts';
import type { Agent } from './agent.ts';
import { type AgentOptions, checkAgentOptions } from './options.ts';
import { scriptHarness } from './script/script.ts';
import type { Harness } from './session/harness.ts';
import { workingAgent } from './session/working.ts';
import { nopAgent, referenceAgent } from './stored/stored.ts';

export type { AgentOptions };

type Create = (options: AgentOptions) => Agent | Harness | Promise<Agent | Harness>;

function bundled(name: 'openhands' | 'mini-swe-agent'): Create {
  return async () => {
    const { bundledScaffold } = await import('./litellm/litellm.ts');
    return (await import('./scaffold/container.ts')).containerHarness(bundledScaffold(name), { isBundled: true });
  };
}

const fromFile: Create = async ({ agent }) => {
  const { readAgentFile } = await import('./scaffold/agent-file.ts');
  return (await import('./scaffold/container.ts')).containerHarness(readAgentFile(agent), { isBundled: false });
};

/** The SDKs behind some of these take longer to load than a small run takes. */
const AGENTS = new Map<string, Create>([
  ['reference', referenceAgent],
  ['nop', nopAgent],
  ['script', ({ script = '' }) => scriptHarness(script)],
  [
    'bash',
    async ({ protocol }) => (await import('./bash/harness.ts')).bashHarness({ reminders: protocol === undefined }),
  ],
  ['openhands', bundled('openhands')],
  ['mini-swe-agent', bundled('mini-swe-agent')],
  ['sample', async (options) => (await import('./sample/sample.ts')).sampleAgent(options)],
  ['command', async ({ command = '' }) => (await import('./command/command.ts')).commandHarness(command)],
]);

export const AGENT_NAMES = [...AGENTS.keys()];

/** Checks the options and reads the files that they name. It starts nothing and needs no engine or key. */
export async function createAgent(options: AgentOptions): Promise<Agent> {
  const { agent } = options;
  const create = AGENTS.get(agent) ?? (/[./]/.test(agent) || existsSync(agent) ? fromFile : undefined);
  if (create === undefined) {
    const hint = didYouMean(agent, AGENT_NAMES);
    throw new InputError(`--agent: expected ${AGENT_NAMES.join(', ')} or an agent file, found "${agent}"${hint}`);
  }
  checkAgentOptions(options);
  const made = await create(options);
  return 'kind' in made ? made : workingAgent(made, options);
}
