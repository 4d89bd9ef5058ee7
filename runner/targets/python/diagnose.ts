import { CANDIDATE_FILE } from '../../../specs/suite/function.ts';
import type { Diagnosis } from '../../../specs/results/attempt.ts';
import { identifiersOf } from './mask.ts';
import { diagnosis, unavailable } from '../advice.ts';
import type { Judgement } from '../../judge/score.ts';

const MISSING_PACKAGE = /^ModuleNotFoundError: No module named '([^'.]+)'/m;
const MISSING_NAME =
  /^(?:NameError: name|ImportError: cannot import name|AttributeError: module \S+ has no attribute) '(.+?)'/m;

/** What Python's own errors add to the general diagnosis. It quotes only names that the candidate's text holds. */
export function diagnoseFunction({ score, failures, buildLog }: Judgement, text: string): Diagnosis | null {
  const place = { file: CANDIDATE_FILE };
  if (score.verdict === 'build-error') {
    const line = /, line (\d+)/.exec(buildLog)?.[1];
    const instruction = `The function does not compile. ${buildLog.trim().split('\n').at(-1)}`;
    return diagnosis('compile', { ...place, line: line === undefined ? undefined : Number(line) }, instruction);
  }
  if (score.verdict !== 'runtime-error') return score.diagnosis;
  const stderr = Buffer.from(failures[0]?.stderrBase64 ?? '', 'base64').toString();
  const names = identifiersOf(text);
  const [missingPackage = '', missingName = ''] = [MISSING_PACKAGE, MISSING_NAME].map(
    (error) => error.exec(stderr)?.[1],
  );
  if (names.has(missingPackage)) return unavailable(missingPackage, place);
  if (!names.has(missingName)) return score.diagnosis;
  return diagnosis(
    'internal-reference',
    place,
    `\`${missingName}\` is not defined. Define it, import it or correct it.`,
  );
}
