import { amount, required, text } from './values.ts';

export const AGENT_FLAGS = {
  agent: required(text('reference, nop or script')),
  script: text('For --agent script: a shell script to run in the workspace'),
  'agent-timeout': amount('agent-timeout', 'Seconds that an agent may work on an attempt (default: 3600)'),
};
