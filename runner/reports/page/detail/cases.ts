import { isUtf8 } from 'node:buffer';
import { shellWord } from '../../../../images/recipes/recipe.ts';
import type { AttemptResult, FailureRecord } from '../../../../specs/results/attempt.ts';
import { counted } from '../../../../specs/visible.ts';
import { readFailures } from '../../../runs/folder.ts';
import { commandsFor } from '../../stored/commands.ts';
import type { StoredRun } from '../../stored/load.ts';
import type { Block, Section } from '../data.ts';
import { diffLines } from './diff.ts';
import { type Limits, note, noteSection, textBlock } from './text.ts';

/** Characters that cannot be seen, or that a terminal would not paste as they are. */
const UNSEEN = /[\p{C}\p{Default_Ignorable_Code_Point}]|(?! )\p{Z}/u;

/** Text in the escapes that `printf` and `$'…'` share. */
function escaped(bytes: Buffer): string {
  const octal = (part: Buffer): string => [...part].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1';
  const characters = [...bytes.toString(encoding)].map((character) => {
    if (character === '\n') return '\\n';
    if (character === '\\') return '\\\\';
    const isPlain = !UNSEEN.test(character) && character !== "'" && (encoding === 'utf8' || character < '\x7f');
    return isPlain ? character : octal(Buffer.from(character, encoding));
  });
  return characters.join('');
}

/** A line for bash or zsh that gives `./port` exactly these arguments and this input. */
export function commandOf(args: string[], stdin: Buffer): string {
  const words = args.map((arg) => (UNSEEN.test(arg) ? `$'${escaped(Buffer.from(arg))}'` : shellWord(arg)));
  const command = ['./port', ...words].join(' ');
  return stdin.length === 0 ? command : `printf -- '${escaped(stdin).replaceAll('%', '%%')}' | ${command}`;
}

function caseSection(
  record: FailureRecord,
  check: string[],
  { stepCharacters, diffLines: mostLines }: Limits,
): Section {
  const bytes = (text: string): Buffer => Buffer.from(text, 'base64');
  const [expected, actual] = [bytes(record.expectedBase64), bytes(record.actualBase64)];
  const command = commandOf(record.args, bytes(record.stdinBase64));
  const stderr = bytes(record.stderrBase64).toString();
  const lines = diffLines(expected, actual, { showsEveryByte: true, skippedLines: record.skippedLines, mostLines });
  const blocks: Block[] = [
    // A command that is cut short would run on another input, so it is not offered for copying.
    command.length > stepCharacters
      ? textBlock('code', 'input', command, stepCharacters)
      : { kind: 'command', label: 'input (./port stands for the program)', text: command },
    expected.equals(actual)
      ? note('The outputs are the same.')
      : { kind: 'diff', label: 'output', sides: ['expected', 'actual'], lines },
    ...(actual.length === 0 && expected.length > 0 ? [note('The port printed nothing here.')] : []),
    ...(record.cut ? [note('This case is long. The run kept only a part of its input or of its outputs.')] : []),
    ...(stderr.trim() === '' ? [] : [textBlock('code', 'stderr', stderr, stepCharacters)]),
    {
      kind: 'command',
      label: 'to judge it again',
      text: [...check, '--case', `${record.line}`].map(shellWord).join(' '),
    },
  ];
  return {
    title: `${record.visible ? 'Visible' : 'Hidden'} case on line ${record.line}`,
    subtitle: `${record.verdict}, ${record.ended}`,
    blocks,
  };
}

export function caseSections(run: StoredRun, result: AttemptResult, limits: Limits): Section[] {
  const check = ['portjudge', ...commandsFor(run, result).check];
  const records = readFailures(run.folder, result.task, result.attempt);
  const shown = records.slice(0, limits.cases).map((record) => caseSection(record, check, limits));
  const failed = result.total - result.passed + result.visible.total - result.visible.passed;
  if (shown.length === 0 || failed <= shown.length) return shown;
  const kept = records.length > shown.length ? ` The attempt’s failures.json holds ${records.length} of them.` : '';
  return [
    ...shown,
    noteSection('Left out', `${counted(failed - shown.length, 'more case')} failed, of ${failed}.${kept}`),
  ];
}
