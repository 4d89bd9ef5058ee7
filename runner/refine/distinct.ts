import { firstDifference, showLine } from '../../oracle/compare/difference.ts';
import { lineShape } from '../../oracle/vary/explorer.ts';
import { inputSize, shrink } from '../../oracle/vary/shrink.ts';
import { inputId } from '../../specs/suite/cases.ts';
import type { Input } from '../../specs/suite/task.ts';
import { differenceKind } from '../judge/diagnosis/difference.ts';
import { TARGETS } from '../targets/registry.ts';
import { type Comparison, isMismatch, isSlow, type Mismatch } from './comparison.ts';

const SHRINK_BUDGET = 32;

/** The first extension and line in a crash's message that can be of a port's source file. */
function firstPlaceIn(stderr: string): string | undefined {
  const isSource = (extension = ''): boolean =>
    Object.values(TARGETS).some(({ sourceFile }) => sourceFile.test(extension));
  return [...stderr.matchAll(/(\.\w+):\d+/g)].find(([, extension]) => isSource(extension))?.[0];
}

/** Failures with one signature are likely to have one cause: they end alike, or differ alike in one kind of line. */
export function signatureOf({ failure: { verdict, expected, actual, stderr, ended } }: Mismatch): string {
  if (verdict === 'runtime-error') return [ended, firstPlaceIn(stderr.toString())].join();
  const difference = firstDifference(expected, actual);
  if (verdict !== 'wrong-output' || difference === undefined) return verdict;
  const start = { ...difference, offset: difference.lineStart };
  const labels = [expected, actual].map((output) => /^[^:=]*[:=]|^.?/u.exec(lineShape(showLine(output, start)))?.[0]);
  return [differenceKind(expected, actual), ...labels].join();
}

/** The smallest failure of each signature. `groups` come in order of trust, and an earlier one is preferred. */
export function distinctFailures(groups: Mismatch[][], count: number): Mismatch[] {
  const bySignature = new Map<string, Mismatch>();
  for (const group of groups) {
    for (const mismatch of group.toSorted((a, b) => inputSize(a.case) - inputSize(b.case))) {
      const signature = signatureOf(mismatch);
      if (!bySignature.has(signature)) bySignature.set(signature, mismatch);
    }
  }
  return [...bySignature.values()].slice(0, count);
}

/** A smaller input that fails in the same way and passes the determinism filter, or else the failure as it was. */
export async function shrunk(
  comparison: Comparison,
  mismatch: Mismatch,
  examples: Input[],
  isAllowed: (input: Input) => boolean = () => true,
): Promise<Mismatch> {
  if (isSlow(mismatch)) return mismatch;
  const signature = signatureOf(mismatch);
  const isAlike = (other: Mismatch): boolean => signatureOf(other) === signature;
  const failAlike = async (candidates: Input[]): Promise<boolean[]> => {
    const alike = (await comparison.compare(candidates.filter(isAllowed))).filter(isMismatch).filter(isAlike);
    return candidates.map((candidate) => alike.some((result) => inputId(result.case) === inputId(candidate)));
  };
  const smallest = await shrink(mismatch.case, failAlike, SHRINK_BUDGET, examples);
  if (smallest === mismatch.case) return mismatch;
  return (await comparison.test([smallest])).filter(isMismatch).find(isAlike) ?? mismatch;
}
