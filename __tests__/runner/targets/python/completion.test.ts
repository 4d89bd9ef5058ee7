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
  ['a fence after its last line', `${WHOLE.trimEnd()}\`\`\`\nDone.`, WHOLE],
  ['a stub after it', `${WHOLE}\ndef f(x): ...\n`, WHOLE],
  ['the prompt alone', PROMPT, undefined],
])('a completion: %s', (_, text, expected) => expect(functionInCompletion(text, target)).toBe(expected));

test.each([
  ['the last definition', block('def f(x):\n    return 0\n') + block(SHORT) + block('print(f(1))\n'), SHORT],
  ['words around it', `It's easy (I think:\n${SHORT}That's all.`, SHORT],
  ['reasoning', `<think>def f(x): return 0</think>\r\n${SHORT.replaceAll('\n', '\r\n')}`, SHORT],
  ['a body', block('return 1\n'), WHOLE],
  ['an indented body in a block that never ends', '```\n  return 1', WHOLE],
  ['the prompt, then a body', block(PROMPT) + block('    return 1\n'), WHOLE],
  ['a fence after the last line', block(SHORT.trimEnd()), SHORT],
  ['a fence after the last line, then words', `\`\`\`python\n${SHORT.trimEnd()}\`\`\` That's it.`, SHORT],
  ['a fence after a body', block('return 1'), WHOLE],
  ['a fence after a comment', block('def f(x):\n    return 1  # one'), 'def f(x):\n    return 1  # one\n'],
  ['a fence after a draft, then the answer', block('def f(x):\n    return 0') + block(SHORT), SHORT],
  ['a fence that nothing opened', `${SHORT.trimEnd()}\`\`\``, SHORT],
  ['an indented closing fence', block(`${SHORT}    `), SHORT],
  ['code on the line of the opening fence', `\`\`\`python ${SHORT}\`\`\``, SHORT],
  ['a title after the language', '```python title="f.py"\nreturn 1\n```', WHOLE],
  ['tildes', '~~~python\nreturn 1\n~~~\n', WHOLE],
  ['a fence in a string', block('def f(x):\n    return "```"\n'), 'def f(x):\n    return "```"\n'],
  ['a fence in a comment', block('def f(x):\n    # no ```\n    return 1\n'), 'def f(x):\n    # no ```\n    return 1\n'],
  ...['...', 'pass', '# as above\n    ...', 'raise NotImplementedError()', 'y = x\n    ...'].map((body) => [
    `the stub ${body} after the answer`,
    `${block(SHORT)}Its shape is:\n${block(`def f(x):\n    ${body}\n`)}`,
    SHORT,
  ]),
  ['a stub on one line in the same block', block(`${SHORT}\ndef f(x): ...\n`), SHORT],
  ['a stub alone', block('def f(x):\n    pass\n'), 'def f(x):\n    pass\n'],
  ['nothing', ' \n', undefined],
])('a reply: %s', (_, text, expected) => expect(functionInReply(text, target)).toBe(expected));
