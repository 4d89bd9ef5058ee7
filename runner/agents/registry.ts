import { InputError } from '../../specs/errors.ts';
import { didYouMean } from '../../specs/nearest.ts';
import type { Agent } from './agent.ts';
import { scriptAgent } from './script.ts';
import { nopAgent, referenceAgent } from './stored.ts';

export const DEFAULT_AGENT_TIMEOUT = 3600;

/** Plain data, named as the flags are. */
export interface AgentOptions {
  agent: string;
  /** For the agent `script`: a shell script to run in the workspace. */
  script?: string;
  /** Seconds. */
  agentTimeout?: number;
  protocol?: 'repozero';
}

const AGENTS: Record<string, (options: AgentOptions) => Agent | Promise<Agent>> = {
  reference: referenceAgent,
  nop: nopAgent,
  script({ script, agentTimeout = DEFAULT_AGENT_TIMEOUT }) {
    if (script === undefined) throw new InputError('--agent script needs --script FILE');
    return scriptAgent(script, agentTimeout);
  },
};

/** Checks the options and reads the files that they name. It starts nothing and needs no engine or key. */
export async function createAgent(options: AgentOptions): Promise<Agent> {
  const names = Object.keys(AGENTS);
  const create = names.includes(options.agent) ? AGENTS[options.agent] : undefined;
  if (create === undefined) {
    throw new InputError(
      `--agent: expected ${names.join(', ')}, found "${options.agent}"${didYouMean(options.agent, names)}`,
    );
  }
  if (options.script !== undefined && options.agent !== 'script')
    throw new InputError('--script goes with --agent script');
  return create(options);
}
