import { join } from 'node:path';
import { InputError } from '../../specs/errors.ts';
import { isFolder } from '../../specs/files/folder.ts';
import type { StoredAgent } from './agent.ts';
import { fromFolders } from './stored.ts';

/** The ports at `<folder>/<task id>/`. */
export function submissionsAgent(folder: string): StoredAgent {
  if (!isFolder(folder)) throw new InputError([{ file: folder, message: 'expected a folder of submissions' }]);
  return fromFolders('submissions', (task) => join(folder, task.id));
}
