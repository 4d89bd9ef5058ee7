import { isJsonObject, type Json, objectsIn, parseJson } from '../../../gateway/json.ts';
import type { Block, Section } from '../data.ts';
import { type Limits, noteSection, textBlock } from './text.ts';

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value ?? undefined, undefined, 2) ?? '');
}

function fieldOf(value: unknown, name: string): unknown {
  return isJsonObject(value) ? value[name] : undefined;
}

function argumentsText({ arguments: given, extra }: Json): string {
  const entries = Object.entries(isJsonObject(given) ? given : {});
  const lines = entries.map(([name, value]) => (entries.length === 1 ? '' : `${name}: `) + textOf(value));
  return lines.join('\n') || textOf(fieldOf(extra, 'malformed') ?? {});
}

/** A trajectory may come from anyone, so whatever has the wrong shape is passed over. */
export function stepSection(step: Json, index: number, limit: number): Section {
  const calls = objectsIn(step.tool_calls);
  const results = objectsIn(fieldOf(step.observation, 'results'));
  const blocks: Block[] = [
    textBlock('prose', 'reasoning', textOf(step.reasoning_content), limit),
    textBlock('prose', undefined, textOf(step.message), limit),
    ...calls.map((call) => textBlock('code', `calls ${textOf(call.function_name)}`, argumentsText(call), limit)),
    ...results.map(({ content }) => textBlock('code', 'result', textOf(content), limit)),
  ];
  const [input, output] = ['prompt_tokens', 'completion_tokens'].map((name) => textOf(fieldOf(step.metrics, name)));
  return {
    title: `${index + 1}. ${textOf(step.source)}`,
    subtitle: input ? `${input} tokens in, ${output} out` : undefined,
    isFolded: step.source !== 'agent' && textOf(step.message).length > 1000,
    blocks: blocks.filter((block) => 'text' in block && block.text !== ''),
  };
}

/** The steps of a trajectory in Harbor's format. Long prompts start folded. */
export function stepSections(trajectory: Buffer | undefined, { stepCharacters }: Limits): Section[] {
  if (trajectory === undefined) return [];
  const steps = fieldOf(parseJson(trajectory.toString()), 'steps');
  if (!Array.isArray(steps)) return [noteSection('Damaged', 'The trajectory cannot be read.')];
  return objectsIn(steps).map((step, index) => stepSection(step, index, stepCharacters));
}
