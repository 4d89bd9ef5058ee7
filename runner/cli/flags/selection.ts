import { CONTEXT_LEVELS } from '../../../specs/suite/function.ts';
import { RUNTIME_NAMES, TARGET_NAMES } from '../../targets/registry.ts';
import { argument, argumentList, choice, count, repeatable, text } from './values.ts';

export const SUITES = argumentList('Folders or bundled names');
export const TASK = argument('A suite, then /<library>/<task>');
export const RUNS = argumentList('Run folders, or folders of them');

export const SELECTION_FLAGS = {
  only: repeatable('Tasks whose id matches this glob'),
  tier: repeatable('Tasks of this tier: easy, medium or hard'),
  category: repeatable('Tasks of this category'),
  tasks: text('A file of task ids, one a line'),
  sample: count('sample', 'This many tasks, stratified by tier and library'),
  seed: text('Decides the sample and other random choices'),
  context: choice('context', 'For function tasks: how much of the dependencies the brief shows', CONTEXT_LEVELS),
};

export const RUNTIME_FLAG = {
  runtime: choice('runtime', 'The release that JavaScript ports run on, by default the first', RUNTIME_NAMES),
};

export const TARGET_FLAG = {
  target: choice('target', 'The language to port to, in place of the suite’s own', TARGET_NAMES),
  ...RUNTIME_FLAG,
};
