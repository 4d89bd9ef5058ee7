/**
 * Every format is defined once, with zod, in this folder. Other code imports only the types, and checks files with ajv
 * against the JSON Schemas that this module derives. So no command spends time on loading the definitions.
 */
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '../package.ts';
import { AgentFile } from './agent.ts';
import { ForgeFile } from './forge.ts';
import { FunctionFile, Generations, RepoExecFields } from './function.ts';
import { Exchange, ModelsFile } from './models.ts';
import { Manifest, Results } from './run.ts';
import { Alterations, CaseLine, LibraryFile, Lock, SuiteFile, TaskFile } from './suite.ts';
import { SweepFile } from './sweep.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const FORMATS: Record<string, [title: string, definition: z.ZodType]> = {
  agent: ['portjudge agent file', AgentFile],
  alterations: ['portjudge alterations.json', Alterations],
  case: ['One line of portjudge cases.jsonl', CaseLine],
  exchange: ['One line of a portjudge recording of model traffic', Exchange],
  forge: ['portjudge forge.json', ForgeFile],
  function: ['portjudge function.json', FunctionFile],
  generations: ["RepoExec's generations.json", Generations],
  library: ['portjudge library.json', LibraryFile],
  lock: ['portjudge lock.json', Lock],
  manifest: ['portjudge manifest.json', Manifest],
  models: ['portjudge model profiles', ModelsFile],
  'repoexec-row': ['The fields of a RepoExec row that portjudge reads', RepoExecFields],
  results: ['portjudge results.json', Results],
  suite: ['portjudge suite.json', SuiteFile],
  sweep: ['portjudge sweep file', SweepFile],
  task: ['portjudge task.json', TaskFile],
};

/** A union of different JSON types becomes one schema, since ajv would report a fault once for each branch. */
function mergedByType(members: Schema[]): Schema {
  const types = members.flatMap(({ type }) => type ?? 'string');
  if (new Set(types).size < types.length) return { anyOf: members };
  const keywords = members.map((member) => (member.enum ? { if: { type: 'string' }, then: member } : member));
  return Object.assign({}, ...keywords, { type: types }) as Schema;
}

/** Of a union of objects, only the member that the tag names is checked, for the same reason. */
function chosenByTag(members: Schema[], tag: string): Schema {
  const tags = members.map(({ properties }) => properties?.[tag] as Schema).map((tag) => tag.enum ?? [tag.const]);
  const allOf = members.map((then, index) => ({
    if: { properties: { [tag]: { enum: tags[index] } }, required: [tag] },
    then,
  }));
  return { type: 'object', properties: { [tag]: { enum: tags.flat() } }, required: [tag], allOf } as Schema;
}

/** Rewrites one node of zod's output, after its children, so that each fault gives one plain message. */
function simplified({ anyOf, oneOf, ...node }: Schema): Schema {
  if (node.enum !== undefined || node.const !== undefined) delete node.type;
  if (node.minimum === Number.MIN_SAFE_INTEGER) delete node.minimum;
  if (node.maximum === Number.MAX_SAFE_INTEGER) delete node.maximum;
  if (JSON.stringify(node.propertyNames) === '{"type":"string"}') delete node.propertyNames;
  if (JSON.stringify(node.additionalProperties) === '{}') delete node.additionalProperties;
  for (const [key, field] of Object.entries(node.properties ?? {}) as [string, Schema][]) {
    if (field.neverRequired) node.required = node.required?.filter((name) => name !== key);
    delete field.neverRequired;
  }
  const { tag, ...rest } = node;
  return { ...(anyOf && mergedByType(anyOf)), ...(oneOf && chosenByTag(oneOf, String(tag))), ...rest };
}

function rewritten(node: Schema): Schema {
  const child = (value: unknown): unknown => (typeof value === 'object' ? rewritten(value as Schema) : value);
  const entries = Object.entries(node).map(([keyword, value]) => {
    if (keyword === 'items' || keyword === 'additionalProperties') return [keyword, child(value)];
    if (keyword === 'anyOf' || keyword === 'oneOf') return [keyword, (value as Schema[]).map(child)];
    if (keyword !== 'properties') return [keyword, value];
    return [keyword, Object.fromEntries(Object.entries(value as object).map(([key, field]) => [key, child(field)]))];
  });
  return simplified(Object.fromEntries(entries) as Schema);
}

/** The text of each file in `specs/schemas/`, by its name. */
export function schemaFiles(): Map<string, string> {
  const files = Object.entries(FORMATS).map(([name, [title, definition]]) => {
    const { $schema, ...schema } = z.toJSONSchema(definition, {
      target: 'draft-7',
      io: 'input',
      override: ({ zodSchema, jsonSchema }) => {
        if (zodSchema instanceof z.ZodDiscriminatedUnion) jsonSchema.tag = zodSchema.def.discriminator;
      },
    });
    return [`${name}.schema.json`, `${JSON.stringify({ $schema, title, ...rewritten(schema) }, null, 2)}\n`] as const;
  });
  return new Map(files);
}

/** `npm run build` calls this. */
export function writeSchemas(): void {
  for (const [name, text] of schemaFiles()) writeFileSync(packagePath('specs', 'schemas', name), text);
}
