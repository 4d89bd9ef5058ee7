import { definitionsOf, ownName } from './definitions.ts';
import { logicalLines, reindent, withoutLiterals } from './mask.ts';
import type { Site } from '../../../specs/suite/function.ts';
import { bodyAt, promptAt, sourceAt } from './splice.ts';

/** The reply without a model's reasoning, and without the instruction that some harnesses echo. */
function answerOf(reply: string): string {
  const parts = reply.replace(/\r\n?/g, '\n').split(/<\/think>|\[\/INST\]/);
  return parts.at(-1) ?? '';
}

const FENCE = /```|~~~(?=~*[ \t]*$)/m;
/** An opening fence may name its language, add a title, or be followed by the first line of code. */
const OPENING =
  /(?:`{3,}|^[ \t]*~{3,}) ?(?:py(?:thon3?)? +(?=(?:async )?def )|[\w+-]*(?:(?<=\w)[ :][^\n`]*)?[ \t]*\n)/gm;

/** Where a closing fence ends this code: outside its strings, or at the very end of a comment on its last line. */
function codeEnd(code: string, isLastFence: (at: number) => boolean): number {
  const outside = withoutLiterals(code).search(FENCE);
  if (outside >= 0) return outside;
  const inComment = /#[^\n`"']*```[ \t]*$/m.exec(code);
  const at = inComment ? inComment.index + inComment[0].indexOf('```') : code.length;
  return isLastFence(at) ? at : code.length;
}

/** A block ends at a fence no deeper than its own, so that one in a docstring does not end it, or at one after its code. */
function codeBlocks(text: string): string[] {
  const [blocks, opening] = [[] as string[], new RegExp(OPENING)];
  for (let found = opening.exec(text); found !== null; found = opening.exec(text)) {
    const depth = text.slice(text.lastIndexOf('\n', found.index) + 1, opening.lastIndex).search(/\S/);
    const rest = text.slice(opening.lastIndex);
    const closing = new RegExp(`^[ \\t]{0,${depth}}(\`\`\`+|~~~+)(\\w*)`, 'm').exec(rest);
    const whole = rest.slice(0, closing?.index);
    // A fence that names a language opens the next block, so this block was closed before it.
    const end = codeEnd(whole, () => closing?.[2] !== '');
    blocks.push(whole.slice(0, end).replace(/\n$/, ''));
    opening.lastIndex += end + (end < whole.length ? 3 : (closing?.[0].length ?? 0));
  }
  return blocks;
}

function beforeFence(code: string): string {
  const end = codeEnd(code, (at) => code.slice(at).trim() === '```');
  return `${code.slice(0, end).trimEnd()}\n`;
}

/** Whether a definition only stands for code, as a model writes one to recall a signature or to show a use. */
function isStub(site: Site): boolean {
  const statements = logicalLines(bodyAt(site));
  const isElided = statements.some(({ code, indent }) => code.trim() === '...' && indent === statements[0]?.indent);
  return isElided || statements.every(({ code }) => /^\s*(pass\s*$|raise NotImplementedError\b|["\s]*$)/.test(code));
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

/** The function in a chat model's reply: the last real definition of its name, else the first code block as its body. */
export function functionInReply(reply: string, target: Site): string | undefined {
  const [text, { name }] = [answerOf(reply), target.definition];
  const blocks = codeBlocks(text);
  const sites = [text, ...blocks].flatMap((code) => definitionsIn(code, name));
  // A definition without a body only quotes the prompt.
  const written = sites.filter((one) => bodyAt(one).trim() !== '');
  const site = written.findLast((one) => !isStub(one)) ?? written.at(-1);
  if (site) return beforeFence(sourceAt(site));
  const afterQuote = text.slice(definitionsIn(text, name).at(-1)?.definition.end);
  const isBody = (code: string): boolean =>
    definitionsIn(code, name).length === 0 && !promptAt(target).includes(`${code}\n`);
  const body = blocks.find(isBody) ?? afterQuote;
  return body.trim() === '' ? undefined : underPrompt(promptAt(target), beforeFence(body));
}

/** The function in a prompt and its completion: all from where the target's prompt starts, as RepoExec cuts it. */
export function functionInCompletion(completion: string, target: Site): string | undefined {
  const [text, prompt] = [answerOf(completion), promptAt(target).trim()];
  const start = text.indexOf(prompt);
  const rest = text.slice(start + prompt.length);
  const isContinued = start >= 0 && !/^```/m.test(rest) && Boolean(logicalLines(rest)[0]?.indent);
  if (!isContinued) return functionInReply(text, target);
  const code = beforeFence(prompt + rest);
  // Python keeps the last definition of a name, so a stub that follows would replace the answer.
  const stub = definitionsIn(code, target.definition.name)
    .slice(1)
    .find((site) => site.definition.indent === '' && isStub(site));
  return stub ? `${code.slice(0, stub.definition.decoratedStart).trimEnd()}\n` : code;
}
