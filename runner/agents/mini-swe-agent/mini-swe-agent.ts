import type { Agent } from '../agent.ts';
import { litellmAgent } from '../litellm/litellm.ts';

/** mini-swe-agent from PyPI, with its stock prompts. */
export function miniSweAgent(): Agent {
  return litellmAgent({
    name: 'mini-swe-agent',
    distribution: 'mini-swe-agent',
    modules: 'minisweagent.agents.default, minisweagent.models.litellm_model',
    adapter: 'run_mini.py',
    released: { version: '2.4.6', digest: '6f7834b4234799872a25f20279ead6cd34788b69bb877e1775eea6d2eb5484a4' },
  });
}
