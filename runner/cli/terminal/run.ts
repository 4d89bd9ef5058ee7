import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import chalk from 'chalk';
import { tally } from '../../../specs/lists.ts';
import { attemptName, type AttemptResult, totalUsage } from '../../../specs/results/attempt.ts';
import type { Results } from '../../../specs/results/run.ts';
import { counted, plainText, shorten } from '../../../specs/visible.ts';
import { explainRecord, explainViolation } from '../../judge/explain.ts';
import { exactScores, suiteLabel } from '../../reports/figures/scores.ts';
import { percent, withInterval } from '../../reports/tables/table.ts';
import { currencyOf } from '../../runs/currency.ts';
import { attemptFolder, readFailures } from '../../runs/folder.ts';
import { BUILD_LOG_FILE } from '../../runs/outcome.ts';
import { describeEndings, endingsWarning, isScored, summarize } from '../../runs/summary.ts';
import { type CommandResult, EXIT } from '../command.ts';
import { commandLine } from './next.ts';
import { spendText } from './spend.ts';
import { type Cell, table } from './table.ts';

const EXPLAINED_ATTEMPTS = 2;
const LISTED_ATTEMPTS = 12;
const SHOWN_LINES = 14;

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
      chalk.bold(plainText(`${attemptName(result)}: ${result.verdict}`)),
      ...evidence(run, result).map((line) => `  ${line}`),
    ].join('\n'),
  );
}

function attemptTable(attempts: AttemptResult[]): string {
  const rows = attempts.map((result): Cell[] => [
    attemptName(result),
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
  const rows = Object.entries(tally(attempts.map(({ verdict }) => verdict))).sort(([, a], [, b]) => b - a);
  return table(['verdict', 'attempts'], rows);
}

/** Each suite is scored on its own, since scores on different suites do not compare. */
function scoreLines({ config, attempts }: Results): string[] {
  return config.suites.flatMap(({ name, origin, version, target, runtime }) => {
    const own = attempts.filter(({ task }) => task.startsWith(`${name}/`));
    const summary = summarize(own, 0);
    const { allPass, casePass } = exactScores(own.filter(isScored), '0');
    const counts = [
      `${summary.scored} scored`,
      ...(summary.unscored > 0 ? [`${summary.unscored} unscored`] : []),
      ...(summary.errors > 0 ? [`${counted(summary.errors, 'error')} left out`] : []),
    ];
    const facts = {
      'all-pass': `${chalk.bold(withInterval(allPass))}${allPass.interval ? ', with its 95% interval' : ''}; by upstream’s rule ${percent(summary.repozero.allPassRate)}`,
      cases: withInterval(casePass),
      attempts: counts.join(', '),
      cost: plainText(spendText(totalUsage(own), currencyOf(config)) ?? ''),
      endings: describeEndings(summary),
    };
    const lines = Object.entries(facts).flatMap(([label, text]) => (text ? [`  ${label.padEnd(9)} ${text}`] : []));
    return [chalk.bold(plainText(suiteLabel({ suite: name, origin, version, target, runtime }))), ...lines];
  });
}

function nextSteps({ attempts, complete, summary }: Results, out: string): string[] {
  if (!complete) return [plainText(`The run in ${out} is unfinished. The same command again finishes it.`)];
  const failed = attempts.find(({ verdict }) => verdict !== 'pass' && verdict !== 'unscored');
  const show = failed && ['show', out, failed.task, ...(failed.attempt > 1 ? ['--attempt', `${failed.attempt}`] : [])];
  return [
    ...(summary.reused > 0 ? [`${counted(summary.reused, 'attempt')} reused; --fresh does them again.`] : []),
    ...(summary.errors > 0 ? [`The same command again retries the ${counted(summary.errors, 'error')}.`] : []),
    `Next: ${commandLine(['view', out])}`,
    ...(show ? [`  or: ${commandLine(show)}`] : []),
  ];
}

export function runExitCode(
  { complete, summary }: { complete: boolean; summary: { errors: number } },
  maxErrors = 0,
): number {
  if (!complete) return EXIT.couldNotFinish;
  return summary.errors > maxErrors ? EXIT.tooManyErrors : EXIT.finished;
}

/** The closing words of `run` and `judge`. */
export function runAnswer(results: Results, { out, maxErrors }: { out: string; maxErrors?: number }): CommandResult {
  const { attempts, summary } = results;
  const warning = endingsWarning(summary);
  const sections = [
    [
      ...scoreLines(results),
      ...(warning ? [chalk.yellow(`Warning: ${warning}`)] : []),
      ...nextSteps(results, out),
    ].join('\n'),
    ...(attempts.length === 0 ? [] : [(attempts.length > LISTED_ATTEMPTS ? verdictTable : attemptTable)(attempts)]),
    ...explanations(out, attempts),
  ];
  return { json: results, text: `\n${sections.join('\n\n')}`, exitCode: runExitCode(results, maxErrors) };
}
