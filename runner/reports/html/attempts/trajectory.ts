import { plainText, shorten } from '../../../../specs/visible.ts';
import { parseJson } from '../../../gateway/json.ts';
import type { Block } from './block.ts';

const TEXT_CHARACTERS = 6000;

/** The parts of an ATIF step that are shown. */
interface Step {
  source?: string;
  message?: unknown;
  reasoning_content?: unknown;
  tool_calls?: { function_name?: string; arguments?: Record<string, unknown> }[];
  observation?: { results?: { content?: unknown }[] };
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value, undefined, 2) ?? '');
}

function argumentsText(given: Record<string, unknown> = {}): string {
  const entries = Object.entries(given);
  return entries.map(([name, value]) => (entries.length === 1 ? '' : `${name}: `) + textOf(value)).join('\n') || '{}';
}

function stepBlocks(step: Step, index: number): Block[] {
  const parts: [string, string][] = [
    ['reasoning', textOf(step.reasoning_content ?? '')],
    [step.source ?? 'message', textOf(step.message ?? '')],
    ...(step.tool_calls ?? []).map((call): [string, string] => [
      `calls ${call.function_name}`,
      argumentsText(call.arguments),
    ]),
    ...(step.observation?.results ?? []).map(({ content }): [string, string] => ['result', textOf(content ?? '')]),
  ];
  return parts
    .filter(([, text]) => text !== '')
    .map(([name, text]) => ({
      title: plainText(`Step ${index + 1}: ${name}`),
      text: plainText(shorten(text, TEXT_CHARACTERS)),
    }));
}

export function trajectoryBlocks(file: Buffer): Block[] {
  const steps = (parseJson(file.toString()) as { steps?: Step[] } | null | undefined)?.steps;
  return Array.isArray(steps)
    ? steps.flatMap(stepBlocks)
    : [{ title: 'Damaged', note: 'The trajectory cannot be read.' }];
}
