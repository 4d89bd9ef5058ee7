import type { Agent } from '../agent.ts';
import { litellmAgent } from '../litellm/litellm.ts';

/** OpenHands' default agent, from its SDK on PyPI. */
export function openHandsAgent(): Agent {
  return litellmAgent({
    name: 'openhands',
    distribution: 'openhands-sdk',
    modules: 'openhands.tools',
    adapter: 'run_openhands.py',
    released: { version: '1.58.2', digest: '822c74b7415c0aa94ab7e46f3669fed0e2b267df5d2ae8be9aa2eb28e8b49ff9' },
  });
}
