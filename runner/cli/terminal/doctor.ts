import chalk from 'chalk';
import { plainText } from '../../../specs/visible.ts';
import type { Checkup } from '../../runs/doctor.ts';
import { type CommandResult, EXIT } from '../command.ts';
import { table } from './table.ts';

export function doctorAnswer(checkup: Checkup): CommandResult {
  const { ok, engine, home, cpus, checks, warnings } = checkup;
  const facts = [
    `Engine: ${engine.host} (${engine.foundBy}), version ${engine.version}`,
    `Kernel: ${engine.kernel} on ${engine.architecture}`,
    `Cores:  ${cpus}`,
    `Caches: ${home}`,
  ];
  const rows = checks.map(({ name, holds, expected, found }) => [
    name,
    holds ? { text: 'ok', paint: chalk.green } : { text: 'FAILED', paint: chalk.red },
    expected,
    found,
  ]);
  const fixes = checks.flatMap(({ name, fix }) => (fix === undefined ? [] : [`${name}: ${fix}`]));
  const closing = ok ? 'Every limit holds.' : ['Nothing is judged here until these are mended.', ...fixes].join('\n');
  const limits = table(['limit', 'state', 'expected', 'found'], rows);
  const text = [plainText(facts.join('\n')), limits, ...warnings.map((line) => `Warning: ${line}`), closing].join(
    '\n\n',
  );
  return { json: checkup, text, exitCode: ok ? EXIT.finished : EXIT.couldNotFinish };
}
