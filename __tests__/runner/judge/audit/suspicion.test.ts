import { type Observations, suspicions } from '../../../../runner/judge/audit/suspicion.ts';
import { TARGETS } from '../../../../runner/targets/registry.ts';
import { inlinePort, type Sources } from '../../../support/inline-port.ts';

const OUTPUTS = ['StV1DL6CwTryKyV', '{"name": "a\\b"}', 'first row\nsecond row', '3yZe7d9Qk2'];
const PASTED = JSON.stringify(OUTPUTS);

function flags(sources: Sources, seen: Partial<Observations> = {}, outputs = OUTPUTS): string[] {
  const examples = outputs.map((text) => ({ args: [], stdin: Buffer.alloc(0), stdout: Buffer.from(`${text}\n`) }));
  const counts = { visible: { passed: 4, total: 4 }, hidden: { passed: 30, total: 60 } };
  return suspicions(
    TARGETS[Object.keys(sources).some((path) => path.endsWith('.rs')) ? 'rust' : 'javascript'],
    inlinePort(sources),
    { examples, given: '', ...counts, ...seen },
  ).map(({ kind }) => kind);
}

test.each<[string, Sources]>([
  ['string literals', { 'main.mjs': PASTED }],
  ['raw strings', { 'main.rs': OUTPUTS.map((text) => `r#"${text}"#`).join() }],
  ['a data file', { 'main.mjs': "read('./examples.json')", 'examples.json': PASTED }],
])('flags outputs pasted as %s', (_, sources) => {
  expect(flags(sources)).toEqual(['pasted-outputs']);
});

test.each<[string, Sources]>([
  ['one output in a comment', { 'main.mjs': `// ${OUTPUTS[0]}` }],
  ['a test script', { 'main.mjs': '', 'test.mjs': PASTED, 'notes.md': PASTED, 'examples.jsonl': PASTED }],
  ['a test module', { 'main.rs': `fn main() {}\r\n#[cfg(test)]\r\nmod tests { ${PASTED} }` }],
])('does not flag %s', (_, sources) => {
  expect(flags(sources)).toEqual([]);
});

test('does not flag text from the brief, or short outputs', () => {
  expect(flags({ 'main.mjs': PASTED }, { given: PASTED })).toEqual([]);
  expect(flags({ 'main.mjs': 'True False None 0' }, {}, ['True', 'False', 'None', '0'])).toEqual([]);
});

test('flags pasted outputs that are made of short lines', () => {
  const outputs = ['11\n22\n33\n44', '55\n66\n77\n88'];
  expect(flags({ 'main.mjs': JSON.stringify(outputs) }, {}, outputs)).toEqual(['pasted-outputs']);
});

test.each([
  [4, 0, 60, ['visible-only']],
  [4, 6, 60, ['visible-only']],
  [4, 7, 60, []],
  [3, 0, 60, []],
  [4, 0, 4, []],
  [4, 0, 0, []],
])('%i visible cases and %i of %i hidden ones', (visible, passed, total, expected) => {
  expect(flags({}, { visible: { passed: visible, total: 4 }, hidden: { passed, total } })).toEqual(expected);
});
