import type { Diagnosis } from '../../../specs/results/attempt.ts';
import { CANDIDATE_FILE } from '../../../specs/suite/function.ts';
import { lastLine } from '../../../specs/visible.ts';
import { diagnosis, unavailable } from '../advice.ts';
import type { PortGraph } from '../graph.ts';

const MISSING_PACKAGE = /^ModuleNotFoundError: No module named '([^'.]+)'/m;
const MISSING_NAME =
  /^(?:NameError: name|ImportError: cannot import name|AttributeError: module \S+ has no attribute) '(.+?)'/m;

export function diagnoseBuild(_: PortGraph, log: string): Diagnosis {
  const line = /, line (\d+)/.exec(log)?.[1];
  const place = { file: CANDIDATE_FILE, line: line === undefined ? undefined : Number(line) };
  return diagnosis('compile', place, `The function does not compile. ${lastLine(log)}`);
}

/** A name from Python's error is quoted only if the candidate's text holds it, so that no case data gets out. */
export function diagnoseRun({ internal }: PortGraph, stderr: string): Diagnosis | undefined {
  const place = { file: CANDIDATE_FILE };
  const ownNameIn = (error: RegExp): string | undefined => {
    const name = error.exec(stderr)?.[1];
    return internal.modules.get(CANDIDATE_FILE)?.find((own) => own === name);
  };
  const [missingPackage, missingName] = [MISSING_PACKAGE, MISSING_NAME].map(ownNameIn);
  if (missingPackage !== undefined) return unavailable(missingPackage, place);
  if (missingName === undefined) return undefined;
  return diagnosis(
    'internal-reference',
    place,
    `\`${missingName}\` is not defined. Define it, import it or correct it.`,
  );
}
