import { readdirSync, readFileSync } from 'node:fs';
import { schemaFaults } from '../../specs/files/schema.ts';
import { schemaFiles } from '../../specs/formats/publish.ts';
import { packagePath } from '../../specs/package.ts';

test('the published schemas are those that the definitions give', () => {
  const names = readdirSync(packagePath('specs/schemas'));
  const published = names.map((name) => [name, readFileSync(packagePath('specs/schemas', name), 'utf8')] as const);
  expect(new Map(published)).toEqual(schemaFiles());
});

const library = { name: 'a', origin: 'pip a', problems: [], functions: [{ id: 'f', status: 'kept', hidden: 'x' }] };

test.each([
  ['agent', { command: 5 }, 'command: expected string or array, found 5'],
  ['suite', { format: 1, name: 'a', source: 3, target: 'rust' }, 'source: expected one of python, c, cpp, found 3'],
  ['sweep', { suites: ['a'], agents: ['b'], refine: ['acee'] }, 'refine.0: expected one of none, ace, visible, found'],
  ['sweep', { suites: ['a'], agents: [{ name: 'b' }] }, 'agents.0: expected the key "agent"'],
  ['forge', { format: 1, libraries: [library] }, 'libraries.0.functions.0.hidden: expected integer, found "x"'],
])('one fault in a union of %s gives one message', (format, value, message) => {
  expect(schemaFaults(format, value).map((fault) => fault.message)).toEqual([expect.stringContaining(message)]);
});
