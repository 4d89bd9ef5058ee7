import { isFolder } from '../../../specs/files/folder.ts';
import { EMPTY_PORT, readPort } from '../../../specs/port.ts';
import { solutionFolder, type Task } from '../../../specs/suite/task.ts';
import type { StoredAgent } from '../agent.ts';

export function fromFolders(agent: string, folderOf: (task: Task) => string): StoredAgent {
  return {
    kind: 'stored',
    identity: { agent, model: null },
    count: (task) => (isFolder(folderOf(task)) ? 1 : 0),
    port: (task) => readPort(folderOf(task)),
  };
}

export function nopAgent(): StoredAgent {
  return { kind: 'stored', identity: { agent: 'nop', model: null }, count: () => 1, port: () => EMPTY_PORT };
}

export function referenceAgent(): StoredAgent {
  return fromFolders('reference', solutionFolder);
}
