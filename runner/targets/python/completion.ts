import { definitionsOf, ownName } from './definitions.ts';
import { logicalLines, reindent } from './mask.ts';
import type { Site } from '../../../specs/suite/function.ts';
import { bodyAt, promptAt, sourceAt } from './splice.ts';

/** Without a model's reasoning, and without the instruction that some harnesses echo. */
function answerOf(reply: string): string {
  const parts = reply.replace(/\r\n?/g, '\n').split(/<\/think>|\[\/INST\]/);
  return parts.at(-1) ?? '';
}

/** A block ends at a fence no deeper than its own, so one inside a docstring does not end it. */
function codeBlocks(text: string): string[] {
  const blocks: string[][] = [];
  let depth: number | undefined;
  for (const line of text.split('\n')) {
    const fence = line.indexOf('```');
    if (depth === undefined) {
      if (fence < 0 || !/^`+[\w+-]*$/.test(line.slice(fence).trimEnd())) continue;
      depth = line.search(/\S/);
      blocks.push([]);
    } else if (fence >= 0 && fence <= depth) depth = undefined;
    else blocks.at(-1)?.push(line);
  }
  return blocks.map((lines) => lines.join('\n'));
}

function definitionsIn(text: string, name: string): Site[] {
  const found = definitionsOf(text).filter((definition) => ownName(definition.name) === ownName(name));
  return found.map((definition) => ({ text, definition }));
}

/** A body alone is put under the prompt, at the depth of the docstring. */
function underPrompt(prompt: string, body: string): string {
  const depth = logicalLines(prompt)[1]?.indent ?? '    ';
  return `${prompt}${reindent(body.replace(/^\n+/, ''), logicalLines(body)[0]?.indent ?? '', depth).trimEnd()}\n`;
}

/** The function in a chat model's reply: the last definition of its name, else the first code block as its body. */
export function functionInReply(reply: string, target: Site): string | undefined {
  const [text, { name }] = [answerOf(reply), target.definition];
  const blocks = codeBlocks(text);
  const sites = [text, ...blocks].flatMap((code) => definitionsIn(code, name));
  // One without a body only quotes the prompt.
  const site = sites.findLast((one) => bodyAt(one).trim() !== '');
  if (site) return sourceAt(site);
  const afterQuote = text.slice(definitionsIn(text, name).at(-1)?.definition.end);
  const isBody = (code: string): boolean =>
    definitionsIn(code, name).length === 0 && !promptAt(target).includes(`${code}\n`);
  const body = blocks.find(isBody) ?? afterQuote;
  return body.trim() === '' ? undefined : underPrompt(promptAt(target), body);
}

/** The function in a prompt and its completion: all from where the target's prompt starts, as RepoExec cuts it. */
export function functionInCompletion(completion: string, target: Site): string | undefined {
  const [text, prompt] = [answerOf(completion), promptAt(target).trim()];
  const start = text.indexOf(prompt);
  const rest = text.slice(start + prompt.length);
  const isContinued = start >= 0 && !/^```/m.test(rest) && Boolean(logicalLines(rest)[0]?.indent);
  return isContinued ? `${prompt}${rest.trimEnd()}\n` : functionInReply(text, target);
}
