import { type Example, PORT_FOLDER } from '../../specs/brief.ts';
import { shorten } from '../../specs/visible.ts';
import { explainFailure, explainViolation } from './explain.ts';
import type { LoadedPort } from './load.ts';
import { decideVerdict, findingsOf } from './verdict.ts';

const SHOWN_LOG_CHARACTERS = 8000;

export interface Check {
  passed: boolean;
  text: string;
}

/** What the workspace's `check` prints. It is the real judge on the visible cases, so it cannot disagree with it. */
export async function checkPort(loaded: LoadedPort, examples: Example[]): Promise<Check> {
  const results = await loaded.run(examples);
  const findings = findingsOf(loaded, results, results);
  const verdict = decideVerdict(findings);
  const report = (...lines: string[]): Check => ({ passed: verdict === 'pass', text: `${lines.join('\n')}\n` });
  if (verdict === 'violation')
    return report('The port breaks the rules and would score zero:', ...findings.violations.map(explainViolation));
  if (verdict === 'no-submission')
    return report(`There is no ${loaded.toolchain.entryFiles.join(' or ')} in ${PORT_FOLDER}.`);
  if (verdict === 'build-error')
    return report('The port does not build:', shorten(loaded.build.log, SHOWN_LOG_CHARACTERS));
  return report(
    ...results.flatMap(({ case: entry, failure }, index) => [
      `example ${index + 1}: ${failure?.verdict ?? 'pass'}`,
      ...(failure ? explainFailure(entry, failure).map((line) => `  ${line}`) : []),
    ]),
    `${results.filter(({ failure }) => !failure).length} of ${results.length} examples pass.`,
  );
}
