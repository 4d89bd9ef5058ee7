import chalk from 'chalk';
import { tally } from '../../../specs/lists.ts';
import { counted, plainText } from '../../../specs/visible.ts';
import { isSound, type TaskReport } from '../../authoring/lock/report.ts';
import { type CommandResult, EXIT } from '../command.ts';
import { type Cell, table } from './table.ts';

const SHOWN_DROPS = 3;

/** Where the library could not be measured, the figures are the driver's, and would pass for a success. */
function coverageText({ coverage }: TaskReport, kind: 'lines' | 'branches'): string {
  if (coverage === undefined) return '-';
  if (coverage.scope !== 'library') return 'not measured';
  return coverage[kind].total > 0 ? `${coverage[kind].executed}/${coverage[kind].total}` : '-';
}

/** A column is shown only if some task has a value for it. */
const FIGURES: [head: string, valueOf: (report: TaskReport) => number | string | undefined][] = [
  ['hidden', ({ hidden }) => hidden],
  ['shared', ({ shared }) => shared],
  ['added', ({ added }) => added],
  ['changes', ({ changes }) => changes],
  ['dropped', ({ dropped }) => dropped.length],
  ['constant', ({ baselines }) => baselines?.constant ?? '-'],
  ['lines', (report) => coverageText(report, 'lines')],
  ['branches', (report) => coverageText(report, 'branches')],
  ['mutants', ({ mutants }) => mutants?.tried],
  ['killed', ({ mutants }) => mutants?.killed],
  ['exposed', ({ mutants }) => mutants?.exposed],
  ['outside', ({ mutants }) => mutants?.outside],
];

function taskTable(tasks: TaskReport[]): string {
  const figures = FIGURES.filter(([, valueOf]) => tasks.some((report) => valueOf(report) !== undefined));
  const rows = tasks.map((report): Cell[] => [
    report.id,
    {
      text: report.status,
      paint: isSound(report) ? chalk.green : report.status === 'left out' ? chalk.yellow : chalk.red,
    },
    ...figures.map(([, valueOf]) => ({ text: String(valueOf(report) ?? '-'), right: true })),
    report.tier ?? '',
  ]);
  return table(['task', 'status', ...figures.map(([head]) => head), 'measured tier'], rows);
}

function mutantTotals(tasks: TaskReport[]): string[] {
  const totalOf = (key: 'killed' | 'exposed' | 'outside'): number =>
    tasks.reduce((sum, { mutants }) => sum + (mutants?.[key] ?? 0), 0);
  const [killed, differing] = [totalOf('killed'), totalOf('killed') + totalOf('exposed')];
  if (differing === 0) return [];
  return [
    `The hidden cases kill ${killed} of the ${counted(differing, 'mutant')} shown to differ (${Math.floor((100 * killed) / differing)}%).`,
    ...(totalOf('outside') > 0
      ? [`${totalOf('outside')} of the others differ only on inputs that the spec may rule out.`]
      : []),
  ];
}

function remarksOn({ id, problems, dropped, notes }: TaskReport): string[] {
  const drops = dropped.slice(0, SHOWN_DROPS).map(({ line, reason }) => `cases.jsonl:${line} is dropped: ${reason}`);
  const more = dropped.length > SHOWN_DROPS ? [`and ${dropped.length - SHOWN_DROPS} more`] : [];
  const remarks = [...problems, ...drops, ...more, ...notes];
  return remarks.length > 0 ? [plainText([id, ...remarks].join('\n').replaceAll('\n', '\n  '))] : [];
}

/** The answer of `lock`, `cases` and `alter`. */
export function vettingAnswer(
  json: { tasks: TaskReport[]; suites?: string[] },
  made?: 'minted' | 'altered',
): CommandResult {
  const { tasks, suites = [] } = json;
  const statuses = Object.entries(tally(tasks.map(({ status }) => status))).map(
    ([status, count]) => `${count} ${status}`,
  );
  const closing = [
    `${counted(tasks.length, 'task')}: ${statuses.join(', ')}.`,
    ...mutantTotals(tasks),
    ...suites.map((folder) => plainText(`The ${made} suite is in ${folder}`)),
  ];
  const text = [taskTable(tasks), ...tasks.flatMap(remarksOn), closing.join('\n')].join('\n\n');
  // Some tasks of most suites cannot be altered, which is no failure as long as others can.
  const isGood = tasks.some(isSound) && tasks.every((report) => isSound(report) || report.status === 'left out');
  return { json, text, exitCode: isGood ? EXIT.finished : EXIT.tooManyErrors };
}
