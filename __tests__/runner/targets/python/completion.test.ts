import { functionInCompletion, functionInReply } from '../../../../runner/targets/python/completion.ts';
import { siteIn } from '../../../../runner/targets/python/splice.ts';

const PROMPT = 'def f(x):\n    """Use it so:\n    ```\n    f(1)\n    ```\n    """\n';
const target = siteIn(`${PROMPT}    return 0\n`, 'f');
const [WHOLE, SHORT] = [`${PROMPT}    return 1\n`, 'def f(x):\n    return 1\n'];
const block = (code: string) => `\`\`\`python\n${code}\`\`\`\n`;

test.each([
  ['a prompt and its completion', `import os\n\ndef g(): pass\n\n${WHOLE}`, WHOLE],
  ['a helper after it', `${WHOLE}\ndef g(): pass`, `${WHOLE}\ndef g(): pass\n`],
  ['an instruction’s answer', `[INST] ${PROMPT} [/INST]\n${SHORT}`, SHORT],
  ['a second definition', `${PROMPT}\n${SHORT}`, SHORT],
  ['a body at the margin', `${PROMPT}return 1`, WHOLE],
  ['a block', `Sure.\n${block(WHOLE)}That's it.`, WHOLE],
  ['the prompt alone', PROMPT, undefined],
])('a completion: %s', (_, text, expected) => expect(functionInCompletion(text, target)).toBe(expected));

test.each([
  ['the last definition', block('def f(x):\n    return 0\n') + block(SHORT) + block('print(f(1))\n'), SHORT],
  ['words around it', `It's easy (I think:\n${SHORT}That's all.`, SHORT],
  ['reasoning', `<think>def f(x): return 0</think>\r\n${SHORT.replaceAll('\n', '\r\n')}`, SHORT],
  ['a body', block('return 1\n'), WHOLE],
  ['an indented body in a block that never ends', '```\n  return 1', WHOLE],
  ['the prompt, then a body', block(PROMPT) + block('    return 1\n'), WHOLE],
  ['nothing', ' \n', undefined],
])('a reply: %s', (_, text, expected) => expect(functionInReply(text, target)).toBe(expected));
