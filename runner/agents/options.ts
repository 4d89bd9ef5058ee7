import { throwIfFaults } from '../../specs/errors.ts';
import type { GatewayOptions } from '../gateway/gateway.ts';
import type { ModelBudgets } from '../gateway/meter.ts';

export const DEFAULT_AGENT_TIMEOUT = 3600;
export const DEFAULT_COMMAND_TIMEOUT = 120;
export const DEFAULT_MAX_STEPS = 500;

/** What `--protocol repozero` fixes. */
export const REPOZERO = { commandTimeout: 60, probes: Infinity };

/** Plain data, named as the flags are. */
export interface AgentOptions extends Partial<GatewayOptions>, ModelBudgets {
  /** A name, or the path of an agent file. */
  agent: string;
  /** For the agent `script`: a shell script to run in the workspace. */
  script?: string;
  /** For the agent `command`: a shell command to run on this machine. */
  command?: string;
  /** Seconds, for all rounds together. */
  agentTimeout?: number;
  /** Seconds. */
  commandTimeout?: number;
  /** How often the agent may run the original. */
  probe?: number;
  protocol?: 'repozero';
}

type Key = keyof AgentOptions;

const WHOLE: Key[] = ['maxSteps', 'maxTokens', 'probe'];
const AMOUNTS: Key[] = [...WHOLE, 'maxCost', 'agentTimeout', 'commandTimeout'];
const BUDGETS: Key[] = ['maxSteps', 'maxTokens', 'maxCost'];
/** The agents that hand in a fixed port. */
export const STORED_AGENTS = ['reference', 'nop'];

export function flagOf(key: string): string {
  return `--${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

function amountFault(key: Key, value: unknown): string | false {
  const isWhole = WHOLE.includes(key);
  const isNumber = isWhole ? Number.isSafeInteger(value) : Number.isFinite(value);
  if (isNumber && ((value as number) > 0 || (key === 'probe' && value === 0))) return false;
  return `${flagOf(key)}: expected a ${isWhole ? 'whole ' : ''}number above 0, found ${String(value)}`;
}

/** An option that would be ignored is a fault, since the run would not be what its author believes. */
export function checkAgentOptions(options: AgentOptions): void {
  const { agent, model, protocol, temperature = 0 } = options;
  const given = (keys: Key[]): Key[] => keys.filter((key) => options[key] !== undefined);
  const refuse = (keys: Key[], why: string): string[] => given(keys).map((key) => `${flagOf(key)} ${why}`);
  const messages = [
    ...given(AMOUNTS).map((key) => amountFault(key, options[key])),
    agent === 'script' && options.script === undefined && '--agent script needs --script FILE',
    agent === 'command' && !options.command && '--agent command needs --command CMD',
    ...(agent === 'script' ? [] : refuse(['script'], 'goes with --agent script')),
    ...(agent === 'command' ? [] : refuse(['command'], 'goes with --agent command')),
    ...(agent === 'sample'
      ? refuse(['probe', 'commandTimeout', 'protocol'], 'does nothing with --agent sample')
      : refuse(['temperature'], 'goes with --agent sample; other agents take it from a profile in --models')),
    !(temperature >= 0 && temperature <= 2) && `--temperature: expected a number from 0 to 2, found ${temperature}`,
    ...(STORED_AGENTS.includes(agent) ? refuse(['model', 'probe'], `does nothing with --agent ${agent}`) : []),
    ...(agent === 'script' ? refuse(['model', 'commandTimeout'], 'does nothing with --agent script') : []),
    ...(model === undefined ? refuse(BUDGETS, 'needs --model') : []),
    ...(protocol === undefined ? [] : refuse(['probe', 'commandTimeout'], `is fixed by --protocol ${protocol}`)),
  ];
  throwIfFaults(messages.flatMap((message) => (message === false ? [] : [{ message }])));
}
