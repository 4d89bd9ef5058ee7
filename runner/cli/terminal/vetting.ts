import chalk from 'chalk';
import type { Share } from '../../../specs/suite/lock.ts';
import { counted, plainText } from '../../../specs/visible.ts';
import { isSound, type TaskReport } from '../../authoring/lock/report.ts';
import { type Answer, EXIT } from '../command.ts';
import { type Cell, table } from './table.ts';

const SHOWN_DROPS = 3;

function shareCell(share: Share | undefined): Cell {
  return { text: share?.total ? `${share.executed}/${share.total}` : '-', right: true };
}

function rowOf(report: TaskReport, hasShared: boolean): Cell[] {
  const { id, status, hidden, dropped, coverage, baselines, tier, shared = 0 } = report;
  return [
    id,
    { text: status, paint: isSound(report) ? chalk.green : chalk.red },
    hidden,
    ...(hasShared ? [shared] : []),
    dropped.length,
    { text: String(baselines?.constant ?? '-'), right: true },
    shareCell(coverage?.lines),
    shareCell(coverage?.branches),
    tier ?? '',
  ];
}

function remarksOn({ id, problems, dropped, notes }: TaskReport): string[] {
  const drops = dropped.slice(0, SHOWN_DROPS).map(({ line, reason }) => `cases.jsonl:${line} is dropped: ${reason}`);
  const more = dropped.length > SHOWN_DROPS ? [`and ${dropped.length - SHOWN_DROPS} more`] : [];
  const remarks = [...problems, ...drops, ...more, ...notes];
  return remarks.length > 0 ? [plainText([id, ...remarks].join('\n').replaceAll('\n', '\n  '))] : [];
}

/** The answer of `lock` and of `cases`. */
export function vettingAnswer(json: { tasks: TaskReport[] }, closing: string[] = []): Answer {
  const { tasks } = json;
  const hasShared = tasks.some(({ shared }) => shared !== undefined);
  const head = ['task', 'status', 'hidden', ...(hasShared ? ['shared'] : []), 'dropped', 'constant'];
  const rows = tasks.map((report) => rowOf(report, hasShared));
  const tally = [...new Set(tasks.map(({ status }) => status))].map(
    (status) => `${tasks.filter((report) => report.status === status).length} ${status}`,
  );
  const text = [
    table([...head, 'lines', 'branches', 'measured tier'], rows),
    ...tasks.flatMap(remarksOn),
    [`${counted(tasks.length, 'task')}: ${tally.join(', ')}.`, ...closing.map(plainText)].join('\n'),
  ].join('\n\n');
  return { json, text, exitCode: tasks.every(isSound) ? EXIT.finished : EXIT.tooManyErrors };
}
