import { count, pairs, required, text, toggle } from './values.ts';

export const WORK_FLAGS = {
  jobs: count('jobs', 'Attempts or tasks in flight at once (default: twice --cpus)'),
  cpus: count('cpus', 'Builds and cases at once (default: the number of cores)'),
};

export const SITE_FLAGS = {
  ...WORK_FLAGS,
  queue: text('A redis:// or rediss:// URL: let workers do the attempts'),
  fresh: toggle('Start over instead of resuming'),
  'max-errors': count('max-errors', 'Exit 4 if more attempts than this end in error (default: 0)', 0),
};

export const FAILED_IN_FLAG = { 'failed-in': text('Only the tasks that failed in this run folder') };

export const CURVE_FLAG = { curve: count('curve', 'Judge up to this many earlier states of each port too', 1, 1000) };

export const RUN_FLAGS = {
  out: required(text('The run folder. The same command again resumes it')),
  attempts: count('attempts', 'Attempts at each task (default: 1)'),
  label: pairs('label', 'Part of the run’s identity'),
  'only-submitted': toggle('Leave out the tasks that have no stored port'),
  ...FAILED_IN_FLAG,
  ...SITE_FLAGS,
};
