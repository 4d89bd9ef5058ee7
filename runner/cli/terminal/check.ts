import chalk from 'chalk';
import type { FailureRecord } from '../../../specs/results/attempt.ts';
import { plainText, shorten } from '../../../specs/visible.ts';
import { explainRecord, explainViolation } from '../../judge/explain.ts';
import type { CheckResult } from '../../runs/check.ts';
import { type CommandResult, EXIT } from '../command.ts';

const EXPLAINED_CASES = 3;
const SHOWN_LOG_CHARACTERS = 8000;

function explained(failure: FailureRecord): string {
  const heading = chalk.bold(`line ${failure.line}${failure.visible ? ' (visible)' : ''}: ${failure.verdict}`);
  return [heading, ...explainRecord(failure).map((line) => `  ${line}`)].join('\n');
}

type Judged = Omit<CheckResult, 'task' | 'target'>;

function evidenceOf({ verdict, violations, buildLog, failures, passed, total, visible }: Judged): string[] {
  if (verdict === 'violation') return [violations.map(explainViolation).join('\n')];
  if (verdict === 'build-error') return [plainText(shorten(buildLog.trimEnd(), SHOWN_LOG_CHARACTERS))];
  const others = failures.slice(EXPLAINED_CASES).map(({ line }) => line);
  const unlisted = total - passed + visible.total - visible.passed - failures.length;
  const more = `Also failing: lines ${others.join(', ')}${unlisted > 0 ? ` and ${unlisted} more` : ''}. \`check --case LINE\` shows one.`;
  return [...failures.slice(0, EXPLAINED_CASES).map(explained), ...(others.length > 0 ? [more] : [])];
}

/** Why a port did not pass: its failing cases, broken rules or build log, and then the diagnosis. */
export function failureSections(judged: Judged): string[] {
  const { diagnosis } = judged;
  const place = [diagnosis?.file, diagnosis?.line].filter(Boolean).join(':');
  return [...evidenceOf(judged), ...(diagnosis ? [plainText(`${place && `${place}: `}${diagnosis.instruction}`)] : [])];
}

/** The evidence comes first, so that the verdict is the last line on the screen. */
export function checkAnswer(result: CheckResult): CommandResult {
  const { task, target, verdict, passed, total, visible } = result;
  const counts =
    visible.total > 0 ? `hidden ${passed}/${total}, visible ${visible.passed}/${visible.total}` : `${passed}/${total}`;
  const sections = [
    ...failureSections(result),
    `${plainText(task)} in ${target}: ${(verdict === 'pass' ? chalk.green : chalk.yellow)(verdict)} (${counts})`,
  ];
  return { json: result, text: sections.join('\n\n'), exitCode: verdict === 'pass' ? EXIT.finished : EXIT.notPassed };
}
