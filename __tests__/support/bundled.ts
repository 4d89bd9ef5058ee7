import { readSuites } from '../../runner/targets/tasks.ts';

export const BUNDLED = ['py2js', 'c2rust', 'py2js-full', 'c2rust-full'];
export const TASKS = readSuites(BUNDLED);
export const LIBRARIES = [...new Set(TASKS.map((task) => task.library))];

export const tasksOf = (suite: string) => TASKS.filter((task) => task.suite.name === suite);
export const WHOLE_LIBRARIES = [...tasksOf('py2js-full'), ...tasksOf('c2rust-full')];
