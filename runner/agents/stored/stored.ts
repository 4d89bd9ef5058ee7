import { isFolder } from '../../../specs/files/folder.ts';
import { EMPTY_PORT, readPort } from '../../../specs/port.ts';
import { solutionFolder, type Task } from '../../../specs/suite/task.ts';
import type { Agent } from '../agent.ts';

export function portsInFolders(folderOf: (task: Task) => string): NonNullable<Agent['stored']> {
  return { count: (task) => (isFolder(folderOf(task)) ? 1 : 0), port: (task) => readPort(folderOf(task)) };
}

export function nopAgent(): Agent {
  return { name: 'nop', stored: { count: () => 1, port: () => EMPTY_PORT } };
}

export function referenceAgent(): Agent {
  return { name: 'reference', stored: portsInFolders(solutionFolder) };
}
