import { readSuites } from '../../runner/targets/tasks.ts';
export const TASKS = readSuites(['py2js', 'c2rust']);
export const LIBRARIES = [...new Set(TASKS.map((task) => task.library))];

export const tasksOf = (suite: string) => TASKS.filter((task) => task.suite.name === suite);
