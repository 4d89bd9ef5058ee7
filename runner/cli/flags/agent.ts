import { amount, between, choice, count, required, text, toggle } from './values.ts';

/** For every command that talks to a model. */
export const MODEL_FLAGS = {
  model: text('openai/NAME, anthropic/NAME, or a profile from --models'),
  'base-url': text('The model’s server (default: the provider’s own)'),
  models: text('A file of model profiles: URL, key variable, sampling, prices'),
  record: text('Write the model’s traffic to this folder'),
  replay: text('Answer from a folder that --record wrote, without a model'),
  trial: toggle('Try one call before starting (default; --no-trial leaves it out)'),
};

export const AGENT_FLAGS = {
  agent: required(
    text(
      'reference, nop, script, bash, openhands, mini-swe-agent, claude-code, codex, gemini-cli, opencode, sample, command, or an agent file',
    ),
  ),
  script: text('For --agent script: a shell script to run in the workspace'),
  command: text('For --agent command: a shell command to run on this machine, not isolated'),
  ...MODEL_FLAGS,
  temperature: between('temperature', 'For --agent sample', 0, 2),
  'max-steps': count('max-steps', 'Model calls for an attempt (default: the suite’s, or 500)'),
  'max-tokens': count('max-tokens', 'Input and output tokens for an attempt'),
  'max-cost': amount('max-cost', 'Cost of an attempt, at the prices in --models'),
  'agent-timeout': amount(
    'agent-timeout',
    'Seconds that an agent may work on an attempt (default: the suite’s, or 3600)',
  ),
  'command-timeout': amount('command-timeout', 'Seconds for one shell command (default: the suite’s, or 120)'),
  probe: count('probe', 'How often an agent may run the original with `oracle` (default: the suite’s, or 0)', 0),
  protocol: choice('protocol', 'Follow a paper’s settings', ['repozero']),
};

export const REFINE_FLAGS = {
  refine: choice('refine', 'Send failures on new or on visible cases back to the agent', ['ace', 'visible']),
  rounds: count('rounds', 'Refinements after the first try, at most (default: 2 for ace, 3 for visible)', 0),
  feedback: choice('feedback', 'Whether feedback names the cause', ['diagnosed', 'raw']),
  'tester-model': text('The model that writes new inputs, or none (default: --model)'),
  'tester-base-url': text('Its server (default: its profile’s, else --base-url)'),
  'tester-inputs': count('tester-inputs', 'Inputs that it is asked for in a round (default: 20)', 1, 10_000),
  mutants: count('mutants', 'Inputs that the mutator tries in a round (default: 200)', 0, 100_000),
};
