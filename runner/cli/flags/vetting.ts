import { WORK_FLAGS } from './run.ts';
import { SELECTION_FLAGS } from './selection.ts';
import { count, toggle } from './values.ts';

export const VETTING_FLAGS = {
  runs: count('runs', 'Runs of each case that must print the same (default: 20)', 3, 10_000),
  ...WORK_FLAGS,
  ...SELECTION_FLAGS,
};

export const MUTANT_FLAGS = {
  mutants: count('mutants', 'Measure the hidden cases against this many faulty originals'),
  harden: toggle('Add hidden cases that expose the mutants which survive (default: 100 mutants)'),
};
