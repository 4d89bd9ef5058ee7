import { join } from 'node:path';
import { counted, plainText, shorten } from '../../../specs/visible.ts';
import { type ForgeReport, keptOf, type LibraryReport } from '../../authoring/forge/report.ts';
import { type CommandResult, EXIT } from '../command.ts';
import { percent } from '../../reports/tables/table.ts';
import { type Cell, table } from './table.ts';

const FAILURE_LINES = 6;
const SHOWN_PROBLEMS = 5;
const NAMES_WIDTH = 70;

/** One row for each kind of reason, which is what stands before its colon. */
function leftRows({ name, functions }: LibraryReport): Cell[][] {
  const groups = new Map<string, string[]>();
  for (const outcome of functions.filter((each) => each.status !== 'kept')) {
    const why = `${outcome.status}: ${outcome.reason.split(/[:\n]/)[0]}`;
    groups.set(why, [...(groups.get(why) ?? []), outcome.id.split(/[.:]/).at(-1) ?? '']);
  }
  return [...groups].map(([why, names]) => [name, why, names.length, shorten(names.join(', '), NAMES_WIDTH)]);
}

function notesOf(library: LibraryReport): string[] {
  const { name, failure, problems } = library;
  const [first, ...log] = failure?.split('\n') ?? [];
  const more = problems.length - SHOWN_PROBLEMS;
  return [
    ...keptOf(library).flatMap(({ task, weakness }) => (weakness ? `${task} is kept although weak (${weakness})` : [])),
    ...(first === undefined
      ? []
      : [`${name} failed: ${first}`, ...log.slice(-FAILURE_LINES).map((line) => `  ${line}`)]),
    ...problems.slice(0, SHOWN_PROBLEMS).map((problem) => `${name}: ${shorten(problem, 200)}`),
    ...(more > 0 ? [`${name}: and ${counted(more, 'other problem')}`] : []),
  ];
}

export function forgeAnswer(report: ForgeReport): CommandResult {
  const { suite, summary, libraries } = report;
  const kept = libraries
    .flatMap(keptOf)
    .map(({ task, hidden, coverage, author }) => [task, hidden, { text: percent(coverage), right: true }, author]);
  const left = libraries.flatMap(leftRows);
  const total =
    `Kept ${counted(summary.kept, 'task')}${summary.reused > 0 ? ` (${summary.reused} from before)` : ''}` +
    `${summary.meanCoverage === null ? '' : `, at ${percent(summary.meanCoverage)} mean branch coverage`}. ` +
    `Every function's outcome is in ${join(suite, 'forge.json')}.`;
  const parts = [
    kept.length > 0 ? table(['kept', 'hidden', 'branches', 'driver'], kept) : '',
    left.length > 0 ? table(['library', 'not kept', 'count', 'functions'], left) : '',
    plainText(libraries.flatMap(notesOf).join('\n')),
    plainText(total),
  ];
  const exitCode = summary.kept === 0 ? EXIT.couldNotFinish : EXIT.finished;
  return { json: report, text: parts.filter((part) => part !== '').join('\n\n'), exitCode };
}
