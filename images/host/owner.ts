import { readFileSync, readlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { codeOf } from '../../specs/errors.ts';

function attempt(read: () => string): string {
  try {
    return read();
  } catch {
    // There is no /proc on a Mac, and no entry for a process that has gone.
    return '';
  }
}

/** Process ids mean something only on one host and in one namespace. */
function place(): string {
  return `${hostname()}${attempt(() => readlinkSync('/proc/self/ns/pid')).replace(/\D+/g, '.')}`;
}

/** The start time tells a process from a later one with the same id. */
function birthOf(pid: number): string {
  const stat = attempt(() => readFileSync(`/proc/${pid}/stat`, 'utf8'));
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields[0] === 'Z' ? 'ended' : (fields[19] ?? '');
}

/** Names a process on the containers and locks that it holds. */
export function ownerOf(pid: number): string {
  return `${pid} ${birthOf(pid)} ${place()}`;
}

export function ownerState(owner: string): 'alive' | 'dead' | 'elsewhere' {
  const [pid, birth, ...where] = owner.split(' ');
  if (where.length === 0) return 'dead';
  if (where.join(' ') !== place()) return 'elsewhere';
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (codeOf(error) !== 'EPERM') return 'dead';
  }
  return [birth, ''].includes(birthOf(Number(pid))) ? 'alive' : 'dead';
}
