import { choice, count, text } from './values.ts';

export const REFINE_FLAGS = {
  refine: choice('refine', 'Send failures on new or on visible cases back to the agent', ['ace', 'visible']),
  rounds: count('rounds', 'Refinements after the first try, at most (default: 2 for ace, 3 for visible)', 0),
  feedback: choice('feedback', 'Whether feedback names the cause', ['diagnosed', 'raw']),
  'tester-model': text('The model that writes new inputs, or none (default: --model)'),
  'tester-base-url': text('Its server (default: its profile’s, else --base-url)'),
  'tester-inputs': count('tester-inputs', 'Inputs that it is asked for in a round (default: 20)', 1, 10_000),
  mutants: count('mutants', 'Inputs that the mutator tries in a round (default: 200)', 0, 100_000),
};
