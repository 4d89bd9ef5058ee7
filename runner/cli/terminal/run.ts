import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import chalk from 'chalk';
import type { AttemptResult } from '../../../specs/results/attempt.ts';
import type { Results } from '../../../specs/results/run.ts';
import { counted, plainText, shorten } from '../../../specs/visible.ts';
import { explainRecord, explainViolation } from '../../judge/explain.ts';
import { suiteLabel } from '../../reports/figures/scores.ts';
import { percent } from '../../reports/tables/table.ts';
import { attemptFolder, readFailures } from '../../runs/folder.ts';
import { BUILD_LOG_FILE } from '../../runs/outcome.ts';
import { describeEndings, endingsWarning, summarize } from '../../runs/summary.ts';
import { type Answer, EXIT } from '../command.ts';
import { type Cell, table } from './table.ts';

const EXPLAINED_ATTEMPTS = 5;
const LISTED_ATTEMPTS = 40;
const SHOWN_LINES = 14;

function nameOf({ task, attempt }: AttemptResult): string {
  return attempt > 1 ? `${task} #${attempt}` : task;
}

function excerpt(text: string): string[] {
  return plainText(text)
    .trimEnd()
    .split('\n')
    .slice(0, SHOWN_LINES)
    .map((line) => shorten(line, 400));
}

function evidence(run: string, { task, attempt, verdict, violations, error }: AttemptResult): string[] {
  if (verdict === 'error') return excerpt(error ?? '');
  if (verdict === 'violation') return violations.slice(0, SHOWN_LINES).map(explainViolation);
  const log = join(attemptFolder(run, task, attempt), BUILD_LOG_FILE);
  if (verdict === 'build-error') return existsSync(log) ? excerpt(readFileSync(log, 'utf8')) : [];
  const [first] = readFailures(run, task, attempt);
  return first ? [`case      line ${first.line} of cases.jsonl`, ...explainRecord(first)] : [];
}

function explanations(run: string, attempts: AttemptResult[]): string[] {
  const failed = attempts.filter(({ verdict }) => !['pass', 'unscored', 'no-submission', 'error'].includes(verdict));
  const errors = attempts.filter(({ verdict }) => verdict === 'error');
  return [...failed.slice(0, EXPLAINED_ATTEMPTS), ...errors.slice(0, EXPLAINED_ATTEMPTS)].map((result) =>
    [
      chalk.bold(plainText(`${nameOf(result)}: ${result.verdict}`)),
      ...evidence(run, result).map((line) => `  ${line}`),
    ].join('\n'),
  );
}

function attemptTable(attempts: AttemptResult[]): string {
  const rows = attempts.map((result): Cell[] => [
    nameOf(result),
    {
      text: result.verdict,
      paint: result.verdict === 'pass' ? chalk.green : result.verdict === 'error' ? chalk.red : chalk.yellow,
    },
    ...[result, result.visible].map(({ passed, total }) => ({ text: `${passed}/${total}`, right: true })),
    [...alterationNotes(result), ...result.flags.map(({ kind }) => kind)].join(', '),
  ]);
  return table(
    ['task', 'verdict', 'hidden', 'visible', attempts.some(({ flags }) => flags.length > 0) ? 'flags' : ''],
    rows,
  );
}

function alterationNotes({ alterations, recalled, probes = 0 }: AttemptResult): string[] {
  if (alterations === undefined) return [];
  return [`${alterations.found}/${alterations.total} changes found`, `${recalled} recalled`, counted(probes, 'probe')];
}

function verdictTable(attempts: AttemptResult[]): string {
  const verdicts = [...new Set(attempts.map(({ verdict }) => verdict))];
  const rows = verdicts.map((verdict): [string, number] => [
    verdict,
    attempts.filter((result) => result.verdict === verdict).length,
  ]);
  return table(
    ['verdict', 'attempts'],
    rows.sort((a, b) => b[1] - a[1]),
  );
}

function scoreTable({ config, attempts }: Results): string {
  const rows = config.suites.map(({ name, origin, version, target }): Cell[] => {
    const summary = summarize(
      attempts.filter(({ task }) => task.startsWith(`${name}/`)),
      0,
    );
    const rates = [summary.allPassRate, summary.casePassRate, summary.repozero.allPassRate];
    const shown = rates.map((rate) => ({ text: percent(rate), right: true }));
    return [
      suiteLabel({ suite: name, origin, version, target }),
      summary.scored,
      ...shown,
      summary.unscored,
      summary.errors,
      describeEndings(summary),
    ];
  });
  const hasEndings = attempts.some(({ ending }) => ending !== undefined);
  return table(
    ['suite', 'scored', 'all-pass', 'cases', 'upstream all-pass', 'unscored', 'errors', hasEndings ? 'endings' : ''],
    rows,
  );
}

export function runExitCode(
  { complete, summary }: { complete: boolean; summary: { errors: number } },
  maxErrors = 0,
): number {
  if (!complete) return EXIT.couldNotFinish;
  return summary.errors > maxErrors ? EXIT.tooManyErrors : EXIT.finished;
}

/** The closing words of `run` and `judge`. */
export function runAnswer(results: Results, { out, maxErrors }: { out: string; maxErrors?: number }): Answer {
  const { attempts, complete, summary } = results;
  const notes = [
    ...[endingsWarning(summary) ?? []].flat().map((warning) => `Warning: ${warning}`),
    complete ? `Results are in ${out}.` : `The run in ${out} is unfinished. The same command again finishes it.`,
    ...(summary.reused > 0 ? [`${counted(summary.reused, 'attempt')} reused; --fresh does them again.`] : []),
    ...(summary.errors > 0
      ? [`${counted(summary.errors, 'error')} left out of the rates; the same command retries.`]
      : []),
  ];
  const sections = [
    ...explanations(out, attempts),
    attempts.length > LISTED_ATTEMPTS ? verdictTable(attempts) : attemptTable(attempts),
    scoreTable(results),
    plainText(notes.join('\n')),
  ];
  return { json: results, text: `\n${sections.join('\n\n')}`, exitCode: runExitCode(results, maxErrors) };
}
