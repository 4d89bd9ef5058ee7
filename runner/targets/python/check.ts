import { definitionsOf, lineAt } from './definitions.ts';
import { logicalLines } from './mask.ts';
import { inputId } from '../../../specs/suite/cases.ts';
import type { Case } from '../../../specs/suite/task.ts';
import type { Site } from '../../../specs/suite/function.ts';
import { sameBody } from './splice.ts';

const TEST_CALL = /^(test\w*)\(\)\s*$/;

/**
 * Cuts a check script into its opening and its tests, which together are the whole script. A test runs from the end
 * of the one before it to its own call. Its case has its name as the argument and its code as stdin.
 */
export function splitCheck(script: string, original: Site): { opening: Site; tests: Case[] } | undefined {
  const definitions = definitionsOf(script);
  const named = definitions.filter(({ name }) => name === original.definition.name);
  const target = named.findLast((definition) => sameBody({ text: script, definition }, original)) ?? named.at(-1);
  if (target === undefined) return undefined;
  const statements = logicalLines(script).filter(({ start, indent }) => start > target.end && indent === '');
  const calls = statements.flatMap(({ code, end }) => {
    const test = TEST_CALL.exec(code)?.[1];
    return test === undefined ? [] : [{ test, end }];
  });
  const isTest = (one: string): boolean =>
    calls.some(({ test }) => test === one) || (calls.length === 0 && /^test/.test(one));
  const first = definitions.find((definition) => definition.start > target.end && isTest(definition.name));
  // Without test functions, the opening ends at the first assertion.
  const firstStart = first?.outerStart ?? statements.find(({ code }) => /^assert\b/.test(code))?.start;
  const openingEnd = Math.max(firstStart ?? 0, target.end);
  const ends = calls.filter(({ end }) => end > openingEnd);
  if (ends.length === 0 && script.slice(openingEnd).trim() !== '') ends.push({ test: 'script', end: script.length });
  const tests = ends.map(({ test, end }, index) => {
    const start = ends[index - 1]?.end ?? openingEnd;
    const code = script.slice(start, index === ends.length - 1 ? undefined : end);
    const input = { args: [test], stdin: Buffer.from(code.replace(/^\s*\n/, '')) };
    const id = inputId({ ...input, args: [test, String(index)] });
    return { ...input, id, line: lineAt(script, start + code.search(/\S/)), count: 1, markedVisible: false };
  });
  return { opening: { text: script.slice(0, openingEnd), definition: target }, tests };
}
