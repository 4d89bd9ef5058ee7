import { closeSync, lstatSync, openSync, readFileSync, readlinkSync, readSync, statSync } from 'node:fs';
import { codeOf, InputError, messageOf } from '../errors.ts';

const MAX_FILE_MB = 256;

const FAILURES: Record<string, string> = {
  ENOENT: 'expected this file, but it is missing',
  ELOOP: 'expected a file, found links that lead in a circle',
  EACCES: 'cannot be read: permission denied',
};

/** A shell names a stream like this in `<(…)` or `|`, and has opened its other end. Any other pipe could block for ever. */
export function isShellStream(path: string): boolean {
  return /^\/(dev\/(std(in|out|err)|null|tty|fd\/\d+)|proc\/self\/fd\/\d+)$/.test(path);
}

/** Whether something has this name, even a link that leads nowhere. */
export function isPresent(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

function readPipe(file: string, maxBytes: number): Buffer | undefined {
  const [chunks, chunk, descriptor] = [[] as Buffer[], Buffer.alloc(2 ** 16), openSync(file, 'r')];
  try {
    for (let total = 0, count; total <= maxBytes; total += count) {
      if ((count = readSync(descriptor, chunk)) === 0) return Buffer.concat(chunks);
      chunks.push(Buffer.from(chunk.subarray(0, count)));
    }
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

/** The content, or why it cannot be had. */
function contentOf(file: string, maxMb: number): Buffer | string {
  const [maxBytes, tooLarge] = [maxMb * 2 ** 20, `is larger than the limit of ${maxMb} MB`];
  try {
    const stats = statSync(file);
    if (stats.isFile()) return stats.size > maxBytes ? tooLarge : readFileSync(file);
    if (stats.isDirectory()) return 'expected a file, found a folder';
    return isShellStream(file) ? (readPipe(file, maxBytes) ?? tooLarge) : 'expected a file, found a pipe or a device';
  } catch (error) {
    if (codeOf(error) === 'ENOENT' && isPresent(file)) return `is a link to ${readlinkSync(file)}, which is missing`;
    return FAILURES[codeOf(error) ?? ''] ?? `cannot be read: ${messageOf(error)}`;
  }
}

/** Reads a file that a user gave us. Whatever would block, fill the memory or fail is an `InputError` that names it. */
export function readBytes(file: string, maxMb = MAX_FILE_MB): Buffer {
  const content = contentOf(file, maxMb);
  if (typeof content === 'string') throw new InputError([{ file, message: content }]);
  return content;
}

/** The first bytes of a file. */
export function readHead(file: string, length: number): Buffer {
  const [head, descriptor] = [Buffer.alloc(length), openSync(file, 'r')];
  try {
    return head.subarray(0, readSync(descriptor, head));
  } finally {
    closeSync(descriptor);
  }
}
