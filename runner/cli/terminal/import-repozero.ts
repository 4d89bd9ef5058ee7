import { InputError } from '../../../specs/errors.ts';
import { counted, plainText } from '../../../specs/visible.ts';
import type { ImportedSuite, RepoZeroImport } from '../../authoring/repozero/import.ts';
import { table } from './table.ts';

const SHOWN_IDS = 5;
const ORACLES = ['executable', 'package', 'source'] as const;

function some(ids: string[]): string {
  return ids.slice(0, SHOWN_IDS).join(', ') + (ids.length > SHOWN_IDS ? ', … (--json lists all)' : '');
}

function remarksOn({ name, folder, tasks, absent }: ImportedSuite): string[] {
  const unshipped = tasks.filter(({ oracle }) => oracle !== 'executable').map(({ id }) => id);
  const unlisted = tasks.filter(({ unlistedSamples }) => unlistedSamples > 0).map(({ id }) => id);
  const remark = (ids: string[], what: string): string[] => (ids.length > 0 ? [`  ${what}: ${some(ids)}`] : []);
  return [
    `Wrote ${name} to ${folder}.`,
    ...remark(absent, `It lacks ${absent.length} of the paper’s tasks`),
    ...remark(unshipped, 'The oracle is the driver, and its library’s version may not be upstream’s'),
    ...remark(unlisted, 'Some of the driver’s sample cases are not in the case file, and are not scored'),
  ];
}

export function importText({ suites, skipped, invalidLines, missing, notes }: RepoZeroImport): string {
  const rows = suites.map(({ name, tasks }) => [
    name,
    tasks.length,
    tasks.filter(({ hidden }) => hidden === 0).length,
    tasks.reduce((sum, { lines }) => sum + lines, 0),
    ...ORACLES.map((kind) => tasks.filter(({ oracle }) => oracle === kind).length),
  ]);
  const flaws = [...invalidLines, ...missing];
  const count = `Skipped ${counted(skipped, 'invalid line')} and ${counted(missing.length, 'missing file')}.`;
  const remarks = [
    ...suites.flatMap(remarksOn),
    ...notes,
    ...(flaws.length > 0 ? [new InputError(flaws).message, count] : []),
  ];
  const head = ['suite', 'tasks', 'unscored', 'lines', 'oracle: executable', 'package', 'source'];
  return `${table(head, rows)}\n\n${plainText(remarks.join('\n'))}`;
}
