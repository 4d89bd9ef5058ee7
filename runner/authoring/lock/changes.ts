import { isDeepStrictEqual } from 'node:util';
import { packageDrift } from '../../../oracle/expected.ts';
import type { Lock, LockedCoverage, Share } from '../../../specs/suite/lock.ts';
import { counted } from '../../../specs/visible.ts';

/** A library that seeds its hash tables at random prints the same each time, but by slightly different paths. */
const COVERAGE_JITTER = 0.02;

function isAlike(old: Share, now: Share): boolean {
  return old.total === now.total && Math.abs(old.executed - now.executed) <= Math.ceil(COVERAGE_JITTER * old.executed);
}

function stillHolds(old: LockedCoverage, now: LockedCoverage): boolean {
  // An earlier measure of the library stands when the library's sources cannot be fetched now.
  if (old.scope !== now.scope) return old.scope === 'library';
  return isAlike(old.lines, now.lines) && isAlike(old.branches, now.branches);
}

/** The new lock, keeping the old one's reasons and coverage where they differ only by chance, so the file stays still. */
export function steadied(old: Lock | undefined, now: Lock): Lock {
  if (old === undefined) return now;
  const kindOf = (reason = ''): string | undefined => reason.split(':')[0];
  const dropped = Object.entries(now.dropped).map(([id, reason]): [string, string] => [
    id,
    kindOf(old.dropped[id]) === kindOf(reason) ? (old.dropped[id] ?? reason) : reason,
  ]);
  const isSameOracle = isDeepStrictEqual([old.outputs, old.resolved], [now.outputs, now.resolved]);
  const keepsCoverage = isSameOracle && old.coverage && now.coverage && stillHolds(old.coverage, now.coverage);
  const mutants = now.mutants ?? (isSameOracle ? old.mutants : undefined);
  return {
    ...now,
    coverage: keepsCoverage ? old.coverage : now.coverage,
    mutants,
    dropped: Object.fromEntries(dropped),
  };
}

/** How the cases differ from what the old lock says of them. Any of these can change a verdict. */
export function caseChanges(old: Lock, now: Lock): string[] {
  const idsOf = (lock: Lock): string[] => [...Object.keys(lock.outputs), ...Object.keys(lock.dropped)];
  const [before, after] = [new Set(idsOf(old)), new Set(idsOf(now))];
  const hasOtherOutput = (id: string): boolean => {
    const [was, is] = [old.outputs[id], now.outputs[id]];
    return was !== undefined && is !== undefined && !was.startsWith(is);
  };
  const groups = {
    'not in the lock': [...after].filter((id) => !before.has(id)),
    'no longer in cases.jsonl': [...before].filter((id) => !after.has(id)),
    'with another output': [...after].filter(hasOtherOutput),
    'newly dropped': Object.keys(now.dropped).filter((id) => id in old.outputs),
    'no longer dropped': Object.keys(old.dropped).filter((id) => id in now.outputs),
  };
  return Object.entries(groups).flatMap(([what, ids]) =>
    ids.length > 0 ? [`${counted(ids.length, 'case')} ${what}`] : [],
  );
}

/** Differences that change no verdict by themselves. */
export function drift(old: Lock, now: Lock): string[] {
  const packages = packageDrift(old.resolved, now.resolved);
  return [...packages, ...(isDeepStrictEqual(old.coverage, now.coverage) ? [] : ['coverage has changed'])];
}
