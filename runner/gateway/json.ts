import { jsonIn } from '../../specs/json-values.ts';
import type { Answer } from '../../specs/results/journal.ts';

export type Json = Record<string, unknown>;

/** A model can write JSON so deep that `JSON.stringify` overflows the stack. No real request comes near this depth. */
const MAX_DEPTH = 100;

function cutDeepValues(value: unknown, depth: number): void {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    if (depth === MAX_DEPTH) (value as Json)[key] = null;
    else cutDeepValues((value as Json)[key], depth + 1);
  }
}

/** Parses JSON that a model or an agent wrote. Invalid text gives `undefined`, and values nested too deep are `null`. */
export function parseJson(text: string): unknown {
  const value = jsonIn(text);
  cutDeepValues(value, 0);
  return value;
}

export function isJsonObject(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The objects in a list. A single object counts as a list of one, as some APIs allow. */
export function objectsIn(list: unknown): Json[] {
  return [list].flat().filter(isJsonObject);
}

/** The text of a message's content, which is a string or a list of parts. A part without text is only named. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  if (Array.isArray(content)) return content.map(textOf).join('\n');
  if (!isJsonObject(content)) return '';
  return typeof content.text === 'string' ? content.text : `[${String(content.type)}]`;
}

export function jsonAnswer(status: number, value: Json): Answer {
  return { status, contentType: 'application/json', body: JSON.stringify(value) };
}
