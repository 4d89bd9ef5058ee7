import type { Count } from '../../../specs/results/attempt.ts';
import { counted } from '../../../specs/visible.ts';
import type { Document } from '../tables/document.ts';
import { type Column, percent, points, signedPoints, type Table, tableOf } from '../tables/table.ts';
import type { Comparison, MovedTask } from './comparison.ts';

const LISTED_TASKS = 50;
const EXPLAINED_TASKS = 5;
const NAMED = 5;

function some(names: string[]): string {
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
  return tableOf({ title, note: `Attempts that passed.${cut}` }, rows, labels, [
    ['base', ({ base }) => passes(base)],
    ['new', (row) => passes(row.new)],
  ]);
}

function changeLines({
  changes: { tasks, images, toolchain, configuration },
  lostToErrors,
  new: next,
}: Comparison): string[] {
  const about = (ids: string[], what: string): string[] =>
    ids.length === 0 ? [] : [`${counted(ids.length, 'task')} ${what}: ${some(ids)}.`];
  const list = (what: string, entries: string[]): string[] =>
    entries.length === 0 ? [] : [`Changed ${what}: ${entries.join('; ')}.`];
  return [
    ...(tasks.added.length + tasks.removed.length > 0 ? ['Only the common tasks are compared.'] : []),
    ...about(tasks.added, 'only in NEW'),
    ...about(tasks.removed, 'only in BASE'),
    ...about(lostToErrors, 'left out for errors'),
    ...about(tasks.edited, 'edited, and compared all the same'),
    ...list('configuration', configuration),
    ...list('toolchain', toolchain),
    ...list('images', images.length === 0 ? [] : [some(images)]),
    ...(next.reused > 0 ? [`NEW reused ${counted(next.reused, 'attempt')} from an earlier command.`] : []),
  ];
}

function conclusion({ isRegression, isSignificant, broken, pValue, alpha }: Comparison): string {
  const test = `p = ${Number(pValue.toPrecision(3))}, alpha ${alpha}`;
  if (isSignificant) return `Regression: the drop is significant (${test}).`;
  if (isRegression) return `Regression: ${counted(broken.length, 'task')} went from pass to fail (--strict; ${test}).`;
  return `No significant drop (${test}).`;
}

export function comparisonDocument(comparison: Comparison): Document {
  const { base, new: next, delta, paired, suites, detectableDrop, regressed, fixed, moved } = comparison;
  const explained = moved.filter(({ task, evidence }) => regressed.includes(task) && evidence.length > 0);
  const rates = `${percent(base.allPassRate)} -> ${percent(next.allPassRate)} (${signedPoints(delta)} points)`;
  return {
    title: `${next.run} against ${some(base.runs)}`,
    warnings: [],
    paragraphs: [
      ...changeLines(comparison),
      `All-pass on ${counted(paired, 'paired task')} of ${suites.join(', ')}: ${rates}; ${regressed.length} regressed, ${fixed.length} fixed.`,
      detectableDrop === null
        ? 'No drop could be detected with so few passing attempts; add tasks or attempts, or use --strict.'
        : `Smallest detectable drop: ${points(detectableDrop)} points (four times in five, at this noise).`,
      conclusion(comparison),
    ],
    tables: [...movedTable('Regressed', regressed, comparison), ...movedTable('Fixed', fixed, comparison)],
    listings: explained
      .slice(0, EXPLAINED_TASKS)
      .map(({ task, verdict, evidence }) => ({ title: `${task}: ${verdict}`, lines: evidence })),
  };
}
