import { readFileSync } from 'node:fs';
import { Ajv, type ErrorObject } from 'ajv';
import { MAX_FAULTS } from '../errors.ts';
import { didYouMean } from '../nearest.ts';
import { packagePath } from '../package.ts';

export type ValuePath = (string | number)[];

export interface SchemaFault {
  path: ValuePath;
  message: string;
}

let ajv: Ajv | undefined;

function pathOf(error: ErrorObject): ValuePath {
  return error.instancePath
    .split('/')
    .slice(1)
    .map((step) => (/^\d+$/.test(step) ? Number(step) : step.replaceAll('~1', '/').replaceAll('~0', '~')));
}

function describe(error: ErrorObject): SchemaFault {
  const path = pathOf(error);
  const params = error.params as Record<string, string>;
  const schema = error.parentSchema as { properties?: object; description?: string; enum?: unknown[] };
  const place = path.length === 0 ? '' : `${path.join('.')}: `;
  const found = `found ${JSON.stringify(error.data)?.slice(0, 60)}`;
  const fault = (message: string): SchemaFault => ({ path, message: place + message });
  switch (error.keyword) {
    case 'additionalProperties': {
      const key = String(params.additionalProperty);
      const valid = Object.keys(schema.properties ?? {});
      const hint = didYouMean(key, valid) || `; expected one of ${valid.join(', ')}`;
      return { path: [...path, key], message: `${place}unknown key "${key}"${hint}` };
    }
    case 'required':
      return fault(`expected the key "${params.missingProperty}"`);
    case 'enum': {
      const valid = (schema.enum ?? []).map(String);
      return fault(`expected one of ${valid.join(', ')}, ${found}${didYouMean(String(error.data), valid)}`);
    }
    case 'const':
      return fault(`expected ${JSON.stringify(params.allowedValue)}, ${found}`);
    case 'type':
      return fault(`expected ${String(params.type).replaceAll(',', ' or ')}, ${found}`);
    case 'pattern':
    case 'not':
      return fault(`expected ${schema.description ?? 'another form'}, ${found}`);
    default:
      return fault(`${error.message}, ${found}`);
  }
}

/** Deeper values would overflow the stack of code that walks them, ours or a library's. */
const MAX_DEPTH = 200;

/** A value that contains itself is too deep as well. */
function isTooDeep(value: unknown, room = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return room === 0 || Object.values(value).some((inner) => isTooDeep(inner, room - 1));
}

/** Checks a value against `specs/schemas/<name>.schema.json`. */
export function schemaFaults(name: string, value: unknown): SchemaFault[] {
  if (isTooDeep(value))
    return [{ path: [], message: `expected values nested at most ${MAX_DEPTH} deep, none of which contains itself` }];
  ajv ??= new Ajv({ allErrors: true, verbose: true, allowUnionTypes: true, validateSchema: false });
  if (ajv.getSchema(name) === undefined) {
    const file = packagePath('specs', 'schemas', `${name}.schema.json`);
    ajv.addSchema(JSON.parse(readFileSync(file, 'utf8')) as object, name);
  }
  if (ajv.validate(name, value)) return [];
  return (ajv.errors ?? [])
    .filter((error) => error.keyword !== 'if')
    .slice(0, MAX_FAULTS + 1)
    .map(describe);
}
