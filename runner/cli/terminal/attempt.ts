import { join } from 'node:path';
import chalk from 'chalk';
import { counted, plainText, shorten } from '../../../specs/visible.ts';
import type { ShownAttempt } from '../../reports/attempt.ts';
import { stepSection } from '../../reports/page/detail/steps.ts';
import type { Answer } from '../command.ts';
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

export function attemptAnswer(shown: ShownAttempt, run: string): Answer {
  const sections = [headOf(shown)];
  if (shown.verdict !== undefined) {
    const { task, attempt, verdict, ending, error, logTail, folder, target } = shown;
    sections.push(...(error ? [plainText(error)] : failureSections({ ...shown, buildLog: shown.buildLog ?? '' })));
    if (logTail && (ending === 'crashed' || verdict === 'no-submission')) {
      sections.push(`${chalk.bold('The end of agent.log')}\n${plainText(logTail.trimEnd())}`);
    }
    const commands = [
      ['check', task, join(folder, 'port'), ...(target ? ['--target', target] : [])],
      ['shell', task, '--from', run, ...(attempt > 1 ? ['--attempt', `${attempt}`] : [])],
    ].map((words) => `  ${commandLine(words)}`);
    sections.push(
      ...stepsText(shown),
      ['To try the port yourself (for a suite that is not bundled, give its folder):', ...commands].join('\n'),
    );
  } else sections.push(...stepsText(shown));
  return { json: shown, text: sections.join('\n\n'), isData: true };
}
