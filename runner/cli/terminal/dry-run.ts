import { counted, plainText } from '../../../specs/visible.ts';
import { costText } from '../../reports/tables/table.ts';
import type { DryRun } from '../../runs/dry-run.ts';
import type { CommandResult } from '../command.ts';

function costLines({ cost, agentAttempts }: DryRun, earlier?: string): string[] {
  if (agentAttempts === 0) return ['Cost: nothing, since no agent would be called.'];
  if (cost === undefined) return ['Cost: nothing that portjudge meters, since there is no --model.'];
  const { most, basis, estimate, currency } = cost;
  return [
    most === null ? `Cost: no bound is known; ${basis}.` : `Cost: at most ${costText(most, currency)}, from ${basis}.`,
    ...(estimate === undefined ? [] : [`Estimate: ${costText(estimate, currency)}, from the usage in ${earlier}.`]),
  ];
}

export function dryRunAnswer(result: DryRun, { estimateFrom }: { estimateFrom?: string }): CommandResult {
  const { config, tasks, attempts, agentAttempts, images } = result;
  const suites = config.suites.map(({ name, target }) => `${name} in ${target}`).join(', ');
  const agent = `${config.agent}${config.model === null ? '' : ` with ${config.model}`}`;
  const lines = [
    `Would run ${counted(attempts, 'attempt')} at ${counted(tasks.length, 'task')} of ${suites}.`,
    `Agent: ${agent}, to be called for ${agentAttempts} of them.`,
    `Images, each built on first use: ${images.join(', ')}.`,
    ...costLines(result, estimateFrom),
    'Nothing was run.',
  ];
  return { json: result, text: plainText(lines.join('\n')), isData: true };
}
