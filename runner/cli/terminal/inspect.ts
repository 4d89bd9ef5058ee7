import chalk from 'chalk';
import { sum } from '../../../specs/lists.ts';
import { inputOf } from '../../../specs/suite/cases.ts';
import { counted, plainText, shorten, showBytes } from '../../../specs/visible.ts';
import type { InspectedCase, Inspection, LibraryCoverage } from '../../authoring/inspect.ts';
import { table } from './table.ts';

const SHOWN_FUNCTIONS = 40;
const SHOWN_FAILURES = 5;

function outputOf({ stdout, stdoutBase64 }: Pick<InspectedCase, 'stdout' | 'stdoutBase64'>): Buffer {
  return stdoutBase64 === undefined ? Buffer.from(stdout ?? '') : Buffer.from(stdoutBase64, 'base64');
}

function caseText(entry: InspectedCase): string {
  const block = (label: string, bytes: Buffer): string[] =>
    bytes
      .toString('latin1')
      .split(/(?<=\n)/)
      .map((line, index) => `  ${(index === 0 ? label : '').padEnd(8)}${showBytes(Buffer.from(line, 'latin1'))}`);
  const { stdin } = inputOf(entry);
  return [
    chalk.bold(plainText(`cases.jsonl:${entry.line}${entry.group ? ` (${entry.group})` : ''}`)),
    `  args    ${plainText(JSON.stringify(entry.args))}`,
    ...(stdin.length > 0 ? block('stdin', stdin) : []),
    ...(entry.dropped === undefined ? block('stdout', outputOf(entry)) : [`  ${plainText(entry.dropped)}`]),
  ].join('\n');
}

function functionTable(title: string, functions: LibraryCoverage['functions']): string[] {
  if (functions.length === 0) return [];
  const rows = functions
    .slice(0, SHOWN_FUNCTIONS)
    .map(({ name, file, line, executed, total }) => [shorten(name, 70), `${file}:${line}`, total - executed]);
  const more = functions.length - rows.length;
  return [table([title, 'at', 'lines missed'], rows) + (more > 0 ? `\nand ${more} more, which --json lists` : '')];
}

function coverageText({ files, functions }: LibraryCoverage): string[] {
  const [reached, all] = [sum(files.map(({ executed }) => executed)), sum(files.map(({ total }) => total))];
  const unreached = functions.filter(({ executed }) => executed === 0);
  return [
    table(
      ['file', 'executed', 'lines'],
      files.map(({ file, executed, total }) => [file, executed, total]),
    ),
    ...functionTable('function that no case reaches', unreached),
    ...functionTable(
      'function reached in part',
      functions.filter(({ executed }) => executed > 0),
    ),
    `The cases execute ${reached} of ${counted(all, 'line')} (${Math.floor((100 * reached) / Math.max(all, 1))}%), ` +
      `and leave ${counted(unreached.length, 'function')} unreached.`,
  ];
}

function summaryText({ cases, common, groups }: Inspection): string[] {
  const failures = cases.filter(({ dropped }) => dropped !== undefined).slice(0, SHOWN_FAILURES);
  const outputs = common.map((each) => [each.count, each.line, shorten(showBytes(outputOf(each)), 90)]);
  return [
    table(
      ['group', 'cases', 'failed', 'distinct outputs'],
      groups.map(({ group, cases, dropped, outputs }) => [group || '(none)', cases, dropped, outputs]),
    ),
    failures.map(({ line, dropped }) => plainText(`cases.jsonl:${line}: ${dropped}`)).join('\n'),
    outputs.length > 0 ? table(['cases', 'first line', 'most common output'], outputs) : 'No two cases print the same.',
  ].filter(Boolean);
}

export function inspectionText(inspection: Inspection, showsEach: boolean): string {
  const { cases, coverage, unmeasured } = inspection;
  return [
    ...(showsEach ? cases.map(caseText) : summaryText(inspection)),
    ...(coverage ? coverageText(coverage) : []),
    ...(unmeasured === undefined ? [] : [plainText(`The library's coverage was not measured: ${unmeasured}`)]),
  ].join('\n\n');
}
