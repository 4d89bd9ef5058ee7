import { schemaFaults } from '../../../../specs/files/schema.ts';
import { filledLines } from '../../../../specs/files/text.ts';
import { jsonIn } from '../../../../specs/json-values.ts';
import { type CaseLine, caseLineProblem, inputOf } from '../../../../specs/suite/cases.ts';
import type { Input } from '../../../../specs/suite/task.ts';

const BLOCK = /^(`{3,})[ \t]*(\w*)[^\n]*\n([^]*?)^\1[ \t]*$/gm;
const MAX_INPUTS = 200;

export interface Draft {
  driver?: string;
  inputs: Input[];
}

export interface WholeDraft {
  driver: string;
  generator: string;
}

function parsed(text: string): unknown[] | undefined {
  const value = jsonIn(text);
  return value === undefined ? undefined : [value].flat();
}

/** Takes lines or one array. What is not a valid case is passed over, since the others may be enough. */
function inputsIn(block: string): Input[] {
  const values = parsed(block) ?? filledLines(block).flatMap(({ text }) => parsed(text.replace(/,$/, '')) ?? []);
  return values
    .map((value) => {
      const { args = [], stdin, stdinBase64 } = Object(value) as Partial<CaseLine>;
      return { args, stdin, stdinBase64 };
    })
    .filter((line) => schemaFaults('case', line).length === 0 && caseLineProblem(line) === undefined)
    .map(inputOf)
    .filter(({ args, stdin }) => args.length + stdin.length > 0);
}

function blocksIn(reply: string): { code: string; isData: boolean }[] {
  return [...reply.replaceAll('\r\n', '\n').matchAll(BLOCK)].map(([, , tag = '', code = '']) => ({
    code,
    isData: /^(nd)?json/i.test(tag) || (tag === '' && /^\s*[[{]/.test(code)),
  }));
}

/** The last generator in a model's answer, and the last block of other code. Either is empty if there is none. */
export function readWholeDraft(reply: string): WholeDraft {
  const codes = blocksIn(reply).flatMap(({ code, isData }) => (isData ? [] : code));
  const isGenerator = (code: string): boolean => /^def cases\(/m.test(code);
  return { driver: codes.findLast((code) => !isGenerator(code)) ?? '', generator: codes.findLast(isGenerator) ?? '' };
}

/** The last block of code in a model's answer, and the inputs of all its JSON blocks. */
export function readDraft(reply: string): Draft {
  const blocks = blocksIn(reply);
  const inputs = blocks.flatMap(({ code, isData }) => (isData ? inputsIn(code) : []));
  return { driver: blocks.findLast(({ isData }) => !isData)?.code, inputs: inputs.slice(0, MAX_INPUTS) };
}
