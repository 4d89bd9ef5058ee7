import { count, pairs, required, text, toggle } from './values.ts';

export const WORK_FLAGS = {
  jobs: count('jobs', 'Attempts or tasks in flight at once (default: twice --cpus)'),
  cpus: count('cpus', 'Builds and cases at once (default: the number of cores)'),
};

export const RUN_FLAGS = {
  out: required(text('The run folder. The same command again resumes it')),
  attempts: count('attempts', 'Attempts at each task (default: 1)'),
  fresh: toggle('Start over instead of resuming'),
  label: pairs('label', 'Part of the run’s identity'),
  'only-submitted': toggle('Leave out the tasks that have no stored port'),
  'max-errors': count('max-errors', 'Exit 4 if more attempts than this end in error (default: 0)', 0),
  ...WORK_FLAGS,
};
