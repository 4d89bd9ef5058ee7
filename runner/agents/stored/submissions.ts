import { join } from 'node:path';
import { InputError } from '../../../specs/errors.ts';
import { isFolder } from '../../../specs/files/folder.ts';
import type { Suite, Task } from '../../../specs/suite/task.ts';
import type { Agent } from '../agent.ts';
import { findModelFolder, hasOurLayout, rejectMixedModels, rejectWrongLevel } from './layouts/find.ts';
import { hasUpstreamPort, readUpstreamPort } from './layouts/repozero.ts';
import { portsInFolders } from './stored.ts';

/** The ports at `<folder>/<task id>/`, or those of one model in a layout of RepoZero's. */
export function submissionsAgent(folder: string): Agent {
  if (!isFolder(folder)) throw new InputError([{ file: folder, message: 'expected a folder of submissions' }]);
  const ours = portsInFolders((task) => join(folder, task.id));
  const models = new Map<Suite, string | undefined>();

  function modelFolderOf(task: Task): string | undefined {
    const { suite } = task;
    if (hasOurLayout(folder, suite)) return undefined;
    if (!models.has(suite)) {
      models.set(suite, findModelFolder(folder, suite));
      rejectMixedModels(folder, [...models.values()]);
    }
    const model = models.get(suite);
    if (model === undefined) rejectWrongLevel(folder, task);
    return model;
  }

  return {
    name: 'submissions',
    stored: {
      count(task) {
        const model = modelFolderOf(task);
        return model === undefined || task.kind !== 'port' ? ours.count(task) : Number(hasUpstreamPort(model, task));
      },
      port(task, attempt) {
        const model = modelFolderOf(task);
        return model === undefined || task.kind !== 'port' ? ours.port(task, attempt) : readUpstreamPort(model, task);
      },
    },
  };
}
