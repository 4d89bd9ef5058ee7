import { sum } from '../../../specs/lists.ts';
import type { Comparison } from './comparison.ts';

type Cell = Comparison & { name: string };

/**
 * Sums up the cells of a sweep in the form of one comparison, where a task is named `CELL: TASK`. Each cell was tested
 * at `alpha` divided by their number, so that a sweep raises a false alarm no more often than a single run.
 */
export function sweepComparison(cells: Cell[], run: string, alpha: number): Comparison {
  const all = (listOf: (cell: Cell) => string[]): string[] => [...new Set(cells.flatMap(listOf))];
  const inCell = (name: string, item: string): string => (cells.length > 1 ? `${name}: ${item}` : item);
  const named = (listOf: (cell: Cell) => string[]): string[] =>
    all((cell) => listOf(cell).map((item) => inCell(cell.name, item)));
  const paired = sum(cells.map((cell) => cell.paired));
  const mean = (rateOf: (cell: Cell) => number): number =>
    sum(cells.map((cell) => cell.paired * rateOf(cell))) / paired;
  const drops = cells.flatMap(({ detectableDrop }) => detectableDrop ?? []);
  return {
    isRegression: cells.some(({ isRegression }) => isRegression),
    regressed: named(({ regressed }) => regressed),
    fixed: named(({ fixed }) => fixed),
    broken: named(({ broken }) => broken),
    delta: mean(({ delta }) => delta),
    pValue: Math.min(1, ...cells.map(({ pValue }) => pValue * cells.length)),
    alpha,
    isSignificant: cells.some(({ isSignificant }) => isSignificant),
    hasCollapsed: cells.some(({ hasCollapsed }) => hasCollapsed),
    detectableDrop: drops.length === cells.length ? Math.max(...drops) : null,
    paired,
    lostToErrors: named(({ lostToErrors }) => lostToErrors),
    suites: all(({ suites }) => suites),
    base: { runs: all(({ base }) => base.runs), allPassRate: mean(({ base }) => base.allPassRate) },
    new: { run, allPassRate: mean((cell) => cell.new.allPassRate), reused: sum(cells.map((cell) => cell.new.reused)) },
    changes: {
      tasks: {
        added: named(({ changes }) => changes.tasks.added),
        removed: named(({ changes }) => changes.tasks.removed),
        edited: named(({ changes }) => changes.tasks.edited),
      },
      images: all(({ changes }) => changes.images),
      toolchain: all(({ changes }) => changes.toolchain),
      configuration: named(({ changes }) => changes.configuration),
    },
    moved: cells.flatMap(({ name, moved }) => moved.map((entry) => ({ ...entry, task: inCell(name, entry.task) }))),
    cells,
  };
}
