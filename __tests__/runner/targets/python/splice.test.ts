import {
  candidateText,
  promptAt,
  siteIn,
  sourceAt,
  splice,
  withBody,
} from '../../../../runner/targets/python/splice.ts';
import { definitionsOf, findDefinition } from '../../../../runner/targets/python/definitions.ts';

const MODULE = `NOTE = """
def free(): pass
"""

@cache
def free(a: dict = {1: ":"},
         b=lambda: 0) -> int:  # head
    r'''Doc with \\''' inside.'''
    text = """
at the margin"""
    return (a,
b)
    # tail

@final
class Box:
\t@property
\tdef size(self): return 1

\t@size.setter
\tdef size(self, value):
\t\tdef inner(): pass
END = 1
`;

const at = (name: string, line?: number) => ({ text: MODULE, definition: findDefinition(MODULE, name, line) });
const spliced = (name: string, code: string, line?: number) =>
  splice(at(name, line), siteIn(candidateText(Buffer.from(code)), name));

test('definitions are found through strings, brackets and tabs', () => {
  expect(definitionsOf(MODULE).map(({ name }) => name)).toEqual(['free', 'Box.size', 'Box.size', 'Box.size.inner']);
  expect(promptAt(at('free'))).toMatch(/^def free\(.*\n.*# head\n {4}r'''Doc.*inside.'''\n$/);
  expect(sourceAt(at('Box.size', 17))).toBe('def size(self): return 1\n');
});

test.each([
  ['free', undefined],
  ['Box.size', undefined],
  ['Box.size', 17],
])('the original of %s goes back unchanged', (name, line) => {
  expect(spliced(name, sourceAt(at(name, line)), line)).toBe(MODULE);
});

test('nothing of a body outlasts its removal', () => {
  expect(withBody(at('free'), 'pass')).toContain(`inside.'''\n    pass\n\n@final`);
  expect(withBody(at('Box.size', 18), 'pass')).toContain('\tdef size(self):\n\t    pass\n\n');
});

test('imports go above the decorators, and a candidate’s own decorators replace them', () => {
  expect(spliced('free', '\uFEFFimport re\r\ndef free(): pass\r\nX = 1\r\n')).toContain(
    'import re\n@cache\ndef free(): pass\nX = 1\n',
  );
  expect(spliced('free', '@cache\ndef free(): pass').match(/@cache/g)).toHaveLength(1);
});

test('a method’s helpers go above its class, and its strings keep their value', () => {
  const module = spliced('Box.size', 'import re\ndef size(self):\n  return """a\nb"""\ndef helper(): pass\n', 17);
  expect(module).toMatch(
    /import re\n+def helper\(\): pass\n+@final\nclass Box:\n\t@property\n\tdef size\(self\):\n\t {2}return """a\nb"""\n/,
  );
});

test.each(['    def size(self): return 2', 'class Box:\n  def size(self): return 2'])(
  'a method may come as %j',
  (code) => {
    expect(spliced('Box.size', code, 17)).toBe(MODULE.replace('return 1', 'return 2'));
  },
);

test('an import from __future__ goes to the top of the module, below its docstring', () => {
  const future = 'from __future__ import annotations\n';
  const candidate = siteIn(`${future}import re\ndef f(a: Later): pass\n`, 'f');
  expect(splice(siteIn('"""Doc."""\nimport os\ndef f(a): return 1\n', 'f'), candidate)).toBe(
    `"""Doc."""\n${future}import os\nimport re\ndef f(a: Later): pass\n`,
  );
  expect(spliced('Box.size', `${future}def size(self): return 1\n`, 17).split('NOTE')[0]).toBe(future);
});
