import type { Count } from '../../../specs/results/attempt.ts';
import { counted } from '../../../specs/visible.ts';
import type { Document } from '../tables/document.ts';
import { type Column, percent, points, signedPoints, type Table, tableOf } from '../tables/table.ts';
import type { Comparison, MovedTask } from './comparison.ts';

const LISTED_TASKS = 50;
const EXPLAINED_TASKS = 5;
const NAMED = 5;

function shortList(names: string[]): string {
  return names.slice(0, NAMED).join(', ') + (names.length > NAMED ? ` and ${names.length - NAMED} more` : '');
}

function movedTable(title: string, ids: string[], { moved, changes }: Comparison): Table[] {
  const rows = moved.filter(({ task }) => ids.includes(task)).slice(0, LISTED_TASKS);
  const cut = ids.length > rows.length ? ` These are ${rows.length} of ${ids.length}; the JSON has all.` : '';
  const passes = ({ passed, total }: Count): string => `${passed}/${total}`;
  const labels: Column<MovedTask>[] = [
    ['task', ({ task }) => (changes.tasks.edited.includes(task) ? `${task} (edited)` : task)],
    ['failure', ({ verdict }) => verdict],
    ['first failing case', ({ firstFailure }) => firstFailure && `line ${firstFailure.line} of cases.jsonl`],
  ];
  return tableOf({ title, note: `The figures count the attempts that passed.${cut}` }, rows, labels, [
    ['base', ({ base }) => passes(base)],
    ['new', (row) => passes(row.new)],
  ]);
}

function changeLines({
  changes: { tasks, images, toolchain, configuration },
  lostToErrors,
  new: next,
  unpairedCells = { added: [], removed: [] },
}: Comparison): string[] {
  const about = (ids: string[], what: string, noun = 'task'): string[] =>
    ids.length === 0 ? [] : [`${counted(ids.length, noun)} ${what}: ${shortList(ids)}.`];
  const list = (what: string, entries: string[]): string[] =>
    entries.length === 0 ? [] : [`Changed ${what}: ${entries.join('; ')}.`];
  return [
    ...about(unpairedCells.added, 'only in NEW, and not compared', 'cell'),
    ...about(unpairedCells.removed, 'only in BASE', 'cell'),
    ...(tasks.added.length + tasks.removed.length > 0 ? ['Only the common tasks are compared.'] : []),
    ...about(tasks.added, 'only in NEW'),
    ...about(tasks.removed, 'only in BASE'),
    ...about(lostToErrors, 'left out for errors'),
    ...about(tasks.edited, 'edited, and compared all the same'),
    ...list('configuration', configuration),
    ...list('toolchain', toolchain),
    ...list('images', images.length === 0 ? [] : [shortList(images)]),
    ...(next.reused > 0 ? [`NEW reused ${counted(next.reused, 'attempt')} from an earlier command.`] : []),
  ];
}

function conclusion({ isRegression, isSignificant, hasCollapsed, broken, pValue, alpha }: Comparison): string {
  const test = `p = ${Number(pValue.toPrecision(3))}, alpha ${alpha}`;
  if (isSignificant) return `Regression: the drop is significant (${test}).`;
  const collapse = hasCollapsed
    ? ' The all-pass rate fell by half or more, but the run is too small for the test.'
    : '';
  if (!isRegression) return `No significant drop (${test}).${collapse}`;
  return `Regression: ${counted(broken.length, 'task')} went from pass to fail (${hasCollapsed ? '' : '--strict; '}${test}).${collapse}`;
}

function cellTable({ cells = [] }: Comparison): Table[] {
  const note = `All-pass on paired tasks. Each cell is tested at alpha ${Number(cells[0]?.alpha.toPrecision(3))}.`;
  type Cell = (typeof cells)[number];
  const labels: Column<Cell>[] = [
    ['cell', ({ name }) => name],
    ['suite', ({ suites }) => suites.join(', ')],
    ['outcome', ({ isRegression, hasCollapsed }) => (isRegression ? 'regression' : hasCollapsed ? 'collapsed' : 'ok')],
  ];
  return tableOf({ title: 'Cells', note }, cells, labels, [
    ['tasks', ({ paired }) => paired],
    ['base', ({ base }) => percent(base.allPassRate)],
    ['new', (cell) => percent(cell.new.allPassRate)],
    ['change', ({ delta }) => signedPoints(delta)],
    ['p', ({ pValue }) => Number(pValue.toPrecision(3))],
  ]);
}

export function comparisonDocument(comparison: Comparison): Document {
  const { base, new: next, delta, paired, suites, detectableDrop, regressed, fixed, moved } = comparison;
  const explained = moved.filter(({ task, evidence }) => regressed.includes(task) && evidence.length > 0);
  const rates = `${percent(base.allPassRate)} -> ${percent(next.allPassRate)} (${signedPoints(delta)} points)`;
  return {
    title: `${next.run} against ${shortList(base.runs)}`,
    warnings: [],
    paragraphs: [
      ...changeLines(comparison),
      `All-pass on ${counted(paired, 'paired task')} of ${suites.join(', ')}: ${rates}; ${regressed.length} regressed, ${fixed.length} fixed.`,
      detectableDrop === null
        ? 'No drop could be detected with so few passing attempts; add tasks or attempts, or use --strict.'
        : `Smallest detectable drop: ${points(detectableDrop)} points (four times in five, at this noise).`,
      conclusion(comparison),
    ],
    tables: [
      ...cellTable(comparison),
      ...movedTable('Regressed', regressed, comparison),
      ...movedTable('Fixed', fixed, comparison),
    ],
    listings: explained
      .slice(0, EXPLAINED_TASKS)
      .map(({ task, verdict, evidence }) => ({ title: `${task}: ${verdict}`, lines: evidence })),
  };
}
