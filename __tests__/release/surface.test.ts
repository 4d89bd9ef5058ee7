import { existsSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { COMMANDS } from '../../runner/cli/commands.ts';
import { packagePath } from '../../specs/package.ts';

/** The commands, flags and exports of version 0.1.0. Later versions may add to them, and never take one away. */
const RELEASED = JSON.parse(readFileSync(packagePath('__tests__/fixtures/release-0.1.0/surface.json'), 'utf8'));

test.each(Object.entries(RELEASED.commands))('`%s` keeps its flags', async (name, released) => {
  const flags = {};
  const parser = new Proxy(
    {},
    { get: (_, method) => (options) => (method === 'options' && Object.assign(flags, options), parser) },
  );
  (await COMMANDS.find(({ usage }) => usage.replace(/ [<[].*/, '') === name).load()).flags(parser);
  expect(Object.keys(flags)).toEqual(expect.arrayContaining(released));
});

test('the library keeps its functions, classes and types', async () => {
  const library = await import('../../runner/index.ts');
  expect(RELEASED.values.filter((name) => typeof library[name] !== 'function')).toEqual([]);

  const source = ts.createSourceFile(
    'index.ts',
    readFileSync(packagePath('runner/index.ts'), 'utf8'),
    ts.ScriptTarget.Latest,
  );
  const exported = source.statements
    .filter(ts.isExportDeclaration)
    .flatMap(({ exportClause }) => exportClause.elements);
  expect(exported.map(({ name }) => name.text)).toEqual(expect.arrayContaining(RELEASED.types));
});

test('the package keeps its schemas', () => {
  expect(RELEASED.schemas.filter((name) => !existsSync(packagePath('specs/schemas', name)))).toEqual([]);
});
