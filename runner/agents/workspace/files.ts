import { posix } from 'node:path';
import { describeExit, type Execution, succeeded } from '../../../images/sandbox/command.ts';
import type { Sandbox } from '../../../images/sandboxes.ts';

/** A tool call that the agent got wrong. It is told so and goes on. */
export class ToolError extends Error {
  override name = 'ToolError';
}

export type Found =
  | { kind: 'file'; bytes: Buffer }
  /** Two levels of relative paths. Those of folders end in a slash. */
  | { kind: 'folder'; entries: string[] }
  | { kind: 'missing' };

const MAX_FILE_MB = 8;
const LIMITS = { wallSeconds: 60, stdoutBytes: MAX_FILE_MB * 2 ** 20, stderrBytes: 1000 };

const READ = `if [ -d "$0" ]; then printf d; find -H "$0" -mindepth 1 -maxdepth 2 -type d -printf '%P/\\0' -o -printf '%P\\0'; exit 0
elif [ -f "$0" ]; then printf f; exec cat "$0"
elif [ -e "$0" ]; then echo "$0 is not a regular file" >&2; exit 1; fi`;
const WRITE = 'mkdir -p "$(dirname "$0")" && cat > "$0"';

export function resolvePath(folder: string, path: string): string {
  if (path.includes('\0') || path.length > 4096) throw new ToolError('That is not a valid path.');
  return posix.resolve('/', folder, path);
}

function outputOf(execution: Execution): Buffer {
  if (succeeded(execution)) return execution.stdout;
  if (execution.stoppedBy === 'output') throw new ToolError(`The file is larger than ${MAX_FILE_MB} MB.`);
  throw new ToolError(execution.stderr.toString().trim() || describeExit(execution));
}

/** As the agent's own user, like all that follows. The path is absolute. */
export async function readPath(sandbox: Sandbox, path: string): Promise<Found> {
  const output = outputOf(await sandbox.run({ argv: ['sh', '-c', READ, path], cwd: '/', limits: LIMITS }));
  if (output.length === 0) return { kind: 'missing' };
  const bytes = output.subarray(1);
  if (output.toString('latin1', 0, 1) === 'f') return { kind: 'file', bytes };
  return { kind: 'folder', entries: bytes.toString().split('\0').slice(0, -1).sort() };
}

export async function writePath(sandbox: Sandbox, path: string, bytes: Buffer): Promise<void> {
  outputOf(await sandbox.run({ argv: ['sh', '-c', WRITE, path], cwd: '/', limits: LIMITS }, bytes));
}

/** Replaces the one place where `before` occurs, and leaves every other byte as it is. */
export function replaceOnce(bytes: Buffer, before: string, after: string): Buffer {
  const start = bytes.indexOf(before);
  if (start === -1) throw new ToolError('oldText does not occur in the file. Nothing was changed.');
  if (bytes.includes(before, start + 1)) {
    throw new ToolError('oldText occurs more than once, so give more of the text around it. Nothing was changed.');
  }
  return Buffer.concat([
    bytes.subarray(0, start),
    Buffer.from(after),
    bytes.subarray(start + Buffer.byteLength(before)),
  ]);
}
