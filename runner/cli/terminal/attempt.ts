import chalk from 'chalk';
import { counted, plainText, shorten } from '../../../specs/visible.ts';
import type { ShownAttempt } from '../../reports/attempt.ts';
import { stepSection } from '../../reports/page/detail/steps.ts';
import type { CommandResult } from '../command.ts';
import { failureSections } from './check.ts';
import { commandLine } from './next.ts';
import { spendText } from './spend.ts';

const STEP_LINES = 6;

function indented(label: string, text: string): string[] {
  const lines = plainText(text).trimEnd().split('\n');
  const left = lines.length > STEP_LINES ? [`(${counted(lines.length - STEP_LINES, 'more line')})`] : [];
  return [
    chalk.dim(`  ${plainText(label)}`),
    ...[...lines.slice(0, STEP_LINES), ...left].map((line) => `    ${shorten(line, 200)}`),
  ];
}

function stepsText({ lastSteps, stepCount }: ShownAttempt): string[] {
  const steps = lastSteps.flatMap((step, index) => {
    const { title, blocks } = stepSection(step, stepCount - lastSteps.length + index, Infinity);
    return [
      plainText(title),
      ...blocks.flatMap((block) =>
        'text' in block ? indented(('label' in block && block.label) || 'says', block.text) : [],
      ),
    ];
  });
  return steps.length === 0
    ? []
    : [[chalk.bold(`The last ${lastSteps.length} of ${counted(stepCount, 'step')}`), ...steps].join('\n')];
}

function headOf(shown: ShownAttempt): string {
  const name = plainText(`${shown.task} #${shown.attempt}`);
  const spend = spendText(shown.usage, shown.currency);
  if (shown.verdict === undefined)
    return `${name}: ${shown.isRunning ? 'under way' : 'interrupted'}, ${spend ?? 'no model call yet'}`;
  const { verdict, passed, total, visible, ending, probes, rounds } = shown;
  const facts = [ending && `ending: ${ending}`, spend, probes !== undefined && counted(probes, 'probe')].filter(
    Boolean,
  );
  return [
    `${name}: ${(verdict === 'pass' ? chalk.green : chalk.yellow)(verdict)} (hidden ${passed}/${total}, visible ${visible.passed}/${visible.total})`,
    ...(facts.length > 0 ? [facts.join('; ')] : []),
    ...(rounds.length > 1 ? [`hidden cases passed by round: ${rounds.map((round) => round.passed).join(', ')}`] : []),
  ].join('\n');
}

function evidenceOf(shown: ShownAttempt): string[] {
  if (shown.verdict === undefined) return [];
  const { verdict, ending, error, logTail, buildLog = '' } = shown;
  const needsLog = logTail && (ending === 'crashed' || verdict === 'no-submission');
  return [
    ...(error ? [plainText(error)] : failureSections({ ...shown, buildLog })),
    ...(needsLog ? [`${chalk.bold('The end of agent.log')}\n${plainText(logTail.trimEnd())}`] : []),
  ];
}

export function attemptAnswer(shown: ShownAttempt): CommandResult {
  const commands = shown.commands.map((words) => `  ${commandLine(words)}`);
  const sections = [
    headOf(shown),
    ...evidenceOf(shown),
    ...stepsText(shown),
    ...(commands.length > 0 ? [['To try the port yourself:', ...commands].join('\n')] : []),
  ];
  return { json: shown, text: sections.join('\n\n'), isData: true };
}
