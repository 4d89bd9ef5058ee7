import { fieldOf } from '../../../../oracle/sources/python/forge/fields.ts';
import { variedToward } from '../../../../runner/authoring/forge/inputs/search.ts';
import { deriveCDriver } from '../../../../oracle/sources/c/forge/subjects.ts';
import { conform, fits } from '../../../../oracle/survey/shape.ts';
import { Random } from '../../../../oracle/vary/random.ts';
import { guessTypes } from '../../../../runner/authoring/forge/inputs/guess.ts';
import { pickHidden, weaknessOf } from '../../../../runner/authoring/forge/inputs/pick.ts';
import { fresh } from '../../../../runner/authoring/forge/inputs/values.ts';
import { leakedSource, revealedBy } from '../../../../runner/authoring/forge/leaks.ts';
import { readDraft } from '../../../../runner/authoring/forge/model/reply.ts';
import { writeSpec } from '../../../../runner/authoring/forge/spec.ts';

const sample = (arg: string, stdout: string, branches: string[] = []) => ({
  args: [arg],
  stdin: Buffer.alloc(0),
  stdout: Buffer.from(`${stdout}\n`),
  coverage: { lines: new Set<string>(), branches: new Set(branches) },
});
const samples = (count: number, output: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => sample(`in${index}`, output(index)));

test('a value that a port could not read exactly is no input', () => {
  const fields = [
    { name: 'a', shapes: [{ type: 'integer' }, { type: 'string' }], isOptional: true, absent: 1, hints: [] },
  ];
  expect([2 ** 53, 0.5, '\ud800'].map((a) => conform({ a }, fields))).toEqual([undefined, undefined, undefined]);
  expect([1, 2].map((a) => conform({ a, b: 0 }, fields))).toEqual([{}, { a: 2 }]);
});

test('new integers stay in their C type and reach beyond a double', () => {
  const [shape, random] = [{ type: 'integer', range: ['0', String(2n ** 64n - 1n)] }, new Random('1')];
  const values = Array.from({ length: 300 }, () => fresh(shape, [], random));
  expect(values.filter((value) => !fits(value, shape))).toEqual([]);
  expect(values.some((value) => typeof value === 'string')).toBe(true);
});

test('an array goes to a C driver as bare numbers, without its length', () => {
  const wide = {
    kind: 'integer',
    bits: 64,
    isSigned: false,
    spelling: 'unsigned long',
    written: 'size_t',
    isConst: true,
  };
  const parameters = [
    { name: 'items', type: { kind: 'pointer', to: wide } },
    { name: 'n', type: wide },
  ];
  const { encode } = deriveCDriver({ name: 'sum', parameters, returns: wide }, []);
  expect(encode({ items: [1, '18446744073709551615'] }).args).toEqual(['1,18446744073709551615']);
});

test('an unknown type is the one on which the function works', async () => {
  const sample = async (calls) => calls.map(({ n }) => (typeof n === 'string' ? Buffer.from(n) : undefined));
  const [field] = await guessTypes([{ name: 'n', shapes: [], isOptional: false, hints: [] }], sample, new Random('1'));
  expect(field.shapes).toEqual([{ type: 'string' }]);
});

test('hidden cases keep a rare branch and balance a lopsided predicate', () => {
  const rare = sample('rare', 'false', ['a.py:3>4']);
  const hidden = pickHidden([...samples(200, (index) => String(index % 25 === 0)), rare], ['a.py:3>4']);
  expect(hidden).toContain(rare);
  expect(hidden.filter(({ stdout }) => String(stdout) === 'false\n').length / hidden.length).toBeLessThanOrEqual(0.6);
  expect(weaknessOf(hidden, hidden, ['a.py:3>4'], 80)).toBeUndefined();
});

test.each([
  [samples(9, String), [], 'too few cases: 9 hidden'],
  [samples(50, (index) => `[in${index}]`), [], 'outputs barely vary'],
  [samples(50, String), ['a.py:1>2'], 'weak coverage: 0%'],
])('weak tasks are named: %#', (tried, goals, reason) => {
  expect(weaknessOf(pickHidden(tried, goals), tried, goals, 80)).toContain(reason);
});

test('a spec reveals a case only where its values stand beside its result', () => {
  const isRevealed = revealedBy("From 0 to 9.\n\n\n>>> pad('a.b', 7)\n'a.b....'");
  expect(isRevealed(sample('{"text":"a.b","width":7}', '"a.b...."'))).toBe(true);
  expect(isRevealed(sample('{"text":"a.b","width":9}', '"a.b......"'))).toBe(false);
  expect(isRevealed(sample('0', '7'))).toBe(false);
});

test('a line of code is a leak however it is spaced, and a line of documentation is none', () => {
  const [doc, code] = ['Turns the given text into a slug.', 'return re.sub("[^a-z]+", "-", text.lower())'];
  const definitions = [{ signature: 'def slug(text):', doc, source: `def slug(text):\n    """${doc}"""\n    ${code}` }];
  expect(leakedSource(doc, definitions)).toBeUndefined();
  expect(leakedSource(code.replaceAll(', ', ','), definitions)).toBe(code);
});

test('a model’s invalid inputs are passed over', () => {
  const reply = '```python\r\nprint(1)\r\n```\n```jsonl\n{"args":["a"]},\n{"args":[1]}\nnull\n{"stdin":"b"}\n{\n```';
  expect(readDraft(reply)).toEqual({
    driver: 'print(1)\n',
    inputs: [
      { args: ['a'], stdin: Buffer.alloc(0) },
      { args: [], stdin: Buffer.from('b') },
    ],
  });
});

test('a length behind an output buffer starts as the room in it', () => {
  const long = { kind: 'integer', bits: 64, isSigned: true, spelling: 'long', written: 'long', isConst: false };
  const parameters = [
    { name: 'dest', type: { kind: 'pointer', to: { ...long, bits: 8, spelling: 'char' } } },
    { name: 'destLen', type: { kind: 'pointer', to: long } },
    { name: 'value', type: long },
  ];
  expect(deriveCDriver({ name: 'format', parameters, returns: long }, []).driver).toContain('long p_destLen = 4096;');
});

test('a spec holds the documentation that its function’s refers to', () => {
  const named = (name: string, doc: string) => ({ id: name, name, signature: name, doc, reached: [] });
  const neighbours = [named('crc_z', 'Same as crc().'), named('crc', 'A CRC-32.'), named('same', 'Unrelated.')];
  const spec = writeSpec({ library: 'z', language: 'c', subject: neighbours[0], neighbours, examples: [] });
  expect(spec).toContain('A CRC-32.');
  expect(spec).not.toContain('Unrelated.');
});

test('a parameter takes the types that its function tests it for', () => {
  const seen = { value: 'g', shape: { type: 'string' } } as const;
  const parameter = { name: 'format', passing: 'name' as const, shapes: [], isOptional: true, default: seen };
  const shapesFor = (source: string) => fieldOf(parameter, { source, own: [], all: [], hints: [] })['shapes'];
  expect(shapesFor('return list(format)')).toEqual([{ type: 'string' }]);
  expect(shapesFor('[format] if isinstance(format, str) else list(format)')).toEqual([
    { type: 'string' },
    { type: 'list', items: [{ type: 'string' }] },
  ]);
});

test('the search puts a missed line’s constant into a call that reaches it', () => {
  const definition = { first: 1, source: 'def f(a, b):\n    if b == "rare word":', literals: ['rare word', 99] };
  const fields = ['a', 'b'].map((name) => ({ name, shapes: [{ type: 'string' }], isOptional: false, hints: [] }));
  const sample = (a: string, lines: string[]) => ({ call: { a, b: '' }, coverage: { lines: new Set(lines) } });
  const [samples, random] = [[sample('far', []), sample('near', ['f.py:2'])], new Random('0')];
  const calls = Array.from({ length: 50 }, () =>
    variedToward('f.py:2>3', samples as never, { definition, fields } as never, random),
  );
  expect(calls).toContainEqual({ a: 'near', b: 'rare word' });
  expect(calls.map(({ a }) => a)).not.toContain('far');
});
