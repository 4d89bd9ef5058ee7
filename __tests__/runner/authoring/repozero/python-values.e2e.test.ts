import fc from 'fast-check';
import { Machine } from '../../../../images/machine.ts';
import { PYTHON_ORACLE, PYTHON_PATH } from '../../../../images/recipes/oracles.ts';
import { upstreamOutcome } from '../../../../oracle/compare/upstream.ts';
import { loads } from '../../../../runner/authoring/repozero/python-json.ts';
import { repr, str, strOfRepr } from '../../../../runner/authoring/repozero/python-text.ts';

const sample = <T>(values: fc.Arbitrary<T>, numRuns: number) => fc.sample(values, { numRuns, seed: 1 });

/** Python's answers to a list of questions. */
async function python(code: string, questions: unknown[]) {
  const argv = [
    PYTHON_PATH,
    '-c',
    `import json, sys\n${code}\nprint(json.dumps([answer(q) for q in json.load(sys.stdin)]))`,
  ];
  const printed = await Machine.use({}, (machine) =>
    machine.use(PYTHON_ORACLE, { role: 'test', memoryMb: 512 }, (sandbox) =>
      sandbox.expect({ argv }, Buffer.from(JSON.stringify(questions))),
    ),
  );
  return JSON.parse(printed.toString());
}

test('JSON values become the text that Python makes of them', async () => {
  // Characters that are assigned, or unassigned, in every version of Unicode that either side may know.
  const unit = fc.constantFrom(
    ...'a1 \'"\\\n\r\t\0\x1b\x7f\x85\xa0\xadé中\u200b\u2028\u3000\ue000\uffff😀\u{10ffff}',
    '\ud800',
  );
  const string = fc.string({ unit, maxLength: 6 }).map((text) => JSON.stringify(text));
  const scalar = fc.oneof(
    string,
    fc.double().map((value) => (Number.isFinite(value) ? value.toExponential() : String(value))),
    fc.tuple(fc.integer(), fc.integer({ min: -30, max: 30 })).map(([digits, power]) => `${digits}E${power}`),
    fc.tuple(fc.integer(), fc.nat(1000)).map(([whole, part]) => `${whole}.${part}0`),
    fc.bigInt().map(String),
    fc.constantFrom(
      'true',
      'false',
      'null',
      '-0',
      '-0.0',
      '1e400',
      '1e16',
      '9999999999999998.0',
      '0.0001',
      '1e-5',
      'NaN',
    ),
    fc.constantFrom('89.', '-', '01', '.5', '+1', 'nan', '-NaN', "'a'", '1 2', '"\t"', '[1,]', '{1: 2}'),
  );
  const key = fc.oneof(
    string,
    fc.nat(12).map((number) => `"${number}"`),
    fc.constant('"__proto__"'),
  );
  const { value } = fc.letrec<{ value: string }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      scalar,
      fc.array(tie('value'), { maxLength: 3 }).map((items) => `[${items.join(', ')}]`),
      fc
        .array(fc.tuple(key, tie('value')), { maxLength: 3 })
        .map((pairs) => `{${pairs.map((pair) => pair.join(' : ')).join()}}`),
    ),
  }));
  const texts = [...sample(scalar, 15_000), ...sample(value, 5000)];
  const answers = await python(
    `def answer(text):
    try: value = json.loads(text)
    except ValueError: return None
    return [str(value), repr(value), str(value)]`,
    texts,
  );
  const ours = texts
    .map((text) => loads(text))
    .map((one) => (one === undefined ? null : [str(one), repr(one), strOfRepr(repr(one))]));
  expect(answers.filter(Boolean).length).toBeGreaterThan(15_000);
  expect(texts.filter((_, index) => JSON.stringify(ours[index]) !== JSON.stringify(answers[index]))).toEqual([]);
});

test('the upstream rules split, strip and read numbers as Python does', async () => {
  const unit = fc.constantFrom(...'110._e- \n\r\t\v\f\x1c\x1f\x85\xa0\u2028\ufeff', 'inf', 'nan');
  const output = fc.string({ unit, maxLength: 4 });
  const pairs = sample(fc.tuple(output, output), 20_000);
  const answers = await python(
    `import io
def number(text):
    try: return float(text)
    except ValueError: return float("nan")
def answer(pair):
    a, b = (io.StringIO(text, newline=None).read().strip() for text in pair)
    x, y = ([s for s in ("".join(line.split()) for line in text.splitlines()) if s] for text in (a, b))
    return [bool(x) and x == y, a == b or number(a) == number(b)]`,
    pairs,
  );
  const ours = pairs.map(([expected, actual]) => {
    const execution = { code: 0, cpuMs: 1, stdout: Buffer.from(actual) };
    return ['python', 'cpp'].map((source) => upstreamOutcome(source, Buffer.from(expected), execution).passes);
  });
  expect(answers.filter(([py2js]) => py2js).length).toBeGreaterThan(100);
  expect(pairs.filter((_, index) => String(ours[index]) !== String(answers[index]))).toEqual([]);
});
