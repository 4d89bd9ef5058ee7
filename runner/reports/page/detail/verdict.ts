import type { AttemptResult, Count, Usage } from '../../../../specs/results/attempt.ts';
import { counted } from '../../../../specs/visible.ts';
import { currencyOf } from '../../../runs/currency.ts';
import { evidenceOf } from '../../stored/evidence.ts';
import type { StoredRun } from '../../stored/load.ts';
import type { UnfinishedAttempt } from '../../stored/unfinished.ts';
import { costText, duration } from '../../tables/table.ts';
import type { Section } from '../data.ts';
import { type Limits, noteSection, textBlock } from './text.ts';

type Fact = [name: string, value: string | number | undefined];

function factSection(title: string, facts: Fact[]): Section {
  const rows = facts.flatMap(([name, value]): [string, string][] => (value === undefined ? [] : [[name, `${value}`]]));
  return { title, blocks: [{ kind: 'facts', rows }] };
}

function usageFacts({ manifest }: StoredRun, { inputTokens, outputTokens, steps, cost }: Usage): Fact[] {
  return [
    ['model calls', steps],
    ['tokens', inputTokens + outputTokens > 0 ? `${inputTokens} in, ${outputTokens} out` : undefined],
    ['cost', costText(cost, currencyOf(manifest.config))],
  ];
}

export function verdictSections(run: StoredRun, result: AttemptResult, limits: Limits): Section[] {
  const { verdict, diagnosis, flags, visible, repozero, alterations, groups = {} } = result;
  const of = ({ passed, total }: Count): string => `${passed} of ${total}`;
  const place = [diagnosis?.file, diagnosis?.line].filter((part) => part !== undefined).join(':');
  const cause = [diagnosis?.cause, diagnosis?.kind, place].filter(Boolean).join(', ');
  const evidence = ['error', 'violation', 'build-error'].includes(verdict) ? evidenceOf(run, result, Infinity) : [];
  const evidenceBlock = textBlock('code', undefined, evidence.join('\n'), limits.stepCharacters);
  return [
    ...(diagnosis ? [noteSection(`Cause: ${cause}`, diagnosis.instruction)] : []),
    ...(evidence.length > 0 ? [{ title: verdict, blocks: [evidenceBlock] }] : []),
    ...flags.map(({ kind, detail }) => noteSection(`Flag: ${kind}`, detail)),
    factSection('Figures', [
      ['hidden cases', of(result)],
      ...Object.entries(groups).map(([name, count]): Fact => [`group ${name}`, of(count)]),
      ['visible cases', of(visible)],
      ['upstream rule', of(repozero)],
      ...(repozero.differences ?? []).map(({ reason, cases }): Fact => [reason, counted(cases, 'case')]),
      ['changes found', alterations && `${alterations.found} of ${alterations.total}`],
      ['recalled', result.recalled],
      ['probes', result.probes],
      ['ending', result.ending],
      ...usageFacts(run, result.usage),
      ['time', duration(result.seconds)],
    ]),
  ];
}

export function progressSections(run: StoredRun, { isRunning, round, usage, seconds }: UnfinishedAttempt): Section[] {
  const title = isRunning ? 'So far' : 'Interrupted: the run’s command goes on from here';
  return [factSection(title, [['round', round], ...usageFacts(run, usage), ['agent’s time', duration(seconds)]])];
}
