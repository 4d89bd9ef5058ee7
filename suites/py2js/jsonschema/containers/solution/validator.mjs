import { ASSERTIONS, isObject, matchesPattern, showAll } from './assertions.mjs';
import { repr } from './json.mjs';

export class UnresolvableReference extends Error {}

export function showPath(path) {
  const showStep = (step) => {
    if (typeof step === 'number') return `[${step}]`;
    return /^[a-zA-Z]\w*$/.test(step) ? `.${step}` : `['${step}']`;
  };
  return `$${path.map(showStep).join('')}`;
}

const byCodePoint = (first, second) => Buffer.compare(Buffer.from(first), Buffer.from(second));
const listWithVerb = (values) => `${showAll(values)} ${values.length === 1 ? 'was' : 'were'}`;

function resolveReference(root, reference) {
  let target = root;
  if (reference.startsWith('#/')) {
    for (const token of decodeURIComponent(reference.slice(2)).split('/')) {
      const key = token.replaceAll('~1', '/').replaceAll('~0', '~');
      if (isObject(target)) target = target.get(key);
      else target = Array.isArray(target) ? target[Number(key)] : undefined;
    }
  } else if (reference !== '#') {
    const definitions = [...(root.get('$defs')?.values() ?? [])];
    target = definitions.find((schema) => isObject(schema) && `#${schema.get('$anchor')}` === reference);
  }
  if (target === undefined) throw new UnresolvableReference(reference);
  return target;
}

/** One schema applied to one instance, with the paths that lead to both. */
export class Validation {
  constructor(schema, instance, root = schema, path = [], schemaPath = []) {
    Object.assign(this, { schema, instance, root, path, schemaPath });
  }

  /** Applies the subschema at the given schema steps to the same instance. */
  inPlace(schema, ...schemaSteps) {
    return new Validation(schema, this.instance, this.root, this.path, [...this.schemaPath, ...schemaSteps]);
  }

  /** Applies the subschema at the given schema steps to one member of the instance. */
  onMember(key, schema, ...schemaSteps) {
    const member = isObject(this.instance) ? this.instance.get(key) : this.instance[key];
    return new Validation(schema, member, this.root, [...this.path, key], [...this.schemaPath, ...schemaSteps]);
  }

  subschema(keyword) {
    return this.inPlace(this.schema.get(keyword) ?? true, keyword);
  }

  branches(keyword) {
    return (this.schema.get(keyword) ?? []).map((schema, index) => this.inPlace(schema, keyword, index));
  }

  referenceTarget() {
    return this.inPlace(resolveReference(this.root, this.schema.get('$ref')));
  }

  error(keyword, message, context = []) {
    const { schema, instance, path } = this;
    return { keyword, message, context, schema, instance, path, schemaPath: [...this.schemaPath, keyword] };
  }

  isValid() {
    return this.errors().next().done;
  }

  *errors() {
    if (this.schema === false) {
      yield {
        ...this.error('None', `False schema does not allow ${repr(this.instance)}`),
        schemaPath: this.schemaPath,
      };
    }
    if (!isObject(this.schema)) return;
    for (const [keyword, value] of this.schema) {
      if (ASSERTIONS.has(keyword)) {
        for (const message of ASSERTIONS.get(keyword)(this.instance, value)) yield this.error(keyword, message);
      } else {
        const applicators = applicatorsFor(this.instance);
        if (Object.hasOwn(applicators, keyword)) yield* applicators[keyword](this, value);
      }
    }
  }

  /** Lists the keys or indexes of the members that are valid under the given keyword's schema. */
  membersValidUnder(keyword) {
    if (!this.schema.has(keyword)) return [];
    return [...this.instance.keys()].filter((key) => this.onMember(key, this.schema.get(keyword)).isValid());
  }

  evaluatedMembers() {
    const { schema, instance } = this;
    if (!isObject(schema)) return [];
    if (Array.isArray(instance) && schema.has('items')) return [...instance.keys()];
    const own = isObject(instance)
      ? [...(schema.get('properties')?.keys() ?? []), ...this.membersValidUnder('unevaluatedProperties')]
      : [
          ...(schema.get('prefixItems')?.keys() ?? []),
          ...this.membersValidUnder('contains'),
          ...this.membersValidUnder('unevaluatedItems'),
        ];
    const sources = [...this.branches('allOf'), ...this.branches('anyOf')].filter((branch) => branch.isValid());
    if (schema.has('$ref')) sources.push(this.referenceTarget());
    if (schema.has('if')) {
      const keywords = this.subschema('if').isValid() ? ['if', 'then'] : ['else'];
      sources.push(...keywords.map((keyword) => this.subschema(keyword)));
    }
    return [...own, ...sources.flatMap((source) => source.evaluatedMembers())];
  }

  unevaluatedMembers() {
    const evaluated = new Set(this.evaluatedMembers());
    return [...this.instance.keys()].filter((key) => !evaluated.has(key));
  }
}

function noValidBranchError(validation, keyword) {
  const context = validation.branches(keyword).flatMap((branch) => [...branch.errors()]);
  return validation.error(keyword, `${repr(validation.instance)} is not valid under any of the given schemas`, context);
}

const GENERAL_APPLICATORS = {
  *$ref(validation) {
    yield* validation.referenceTarget().errors();
  },
  *allOf(validation) {
    for (const branch of validation.branches('allOf')) yield* branch.errors();
  },
  *anyOf(validation) {
    if (!validation.branches('anyOf').some((branch) => branch.isValid())) yield noValidBranchError(validation, 'anyOf');
  },
  *oneOf(validation) {
    const valid = validation
      .branches('oneOf')
      .filter((branch) => branch.isValid())
      .map(({ schema }) => schema);
    if (valid.length === 0) yield noValidBranchError(validation, 'oneOf');
    if (valid.length > 1) {
      const schemas = showAll([...valid.slice(1), valid[0]]);
      yield validation.error('oneOf', `${repr(validation.instance)} is valid under each of ${schemas}`);
    }
  },
  *not(validation, schema) {
    if (validation.subschema('not').isValid()) {
      yield validation.error('not', `${repr(validation.instance)} should not be valid under ${repr(schema)}`);
    }
  },
  *if(validation) {
    yield* validation.subschema(validation.subschema('if').isValid() ? 'then' : 'else').errors();
  },
};

const ARRAY_APPLICATORS = {
  ...GENERAL_APPLICATORS,
  *prefixItems(validation, schemas) {
    for (const [index, schema] of schemas.slice(0, validation.instance.length).entries()) {
      yield* validation.onMember(index, schema, 'prefixItems', index).errors();
    }
  },
  *items(validation, schema) {
    const start = validation.schema.get('prefixItems')?.length ?? 0;
    const rest = validation.instance.slice(start);
    if (schema !== false) {
      for (const offset of rest.keys()) yield* validation.onMember(start + offset, schema, 'items').errors();
    } else if (rest.length > 0) {
      const expected = `Expected at most ${start} ${start === 1 ? 'item' : 'items'}`;
      const extra = repr(rest.length === 1 ? rest[0] : rest);
      yield validation.error('items', `${expected} but found ${rest.length} extra: ${extra}`);
    }
  },
  *contains(validation) {
    const count = validation.membersValidUnder('contains').length;
    const least = validation.schema.get('minContains') ?? 1;
    const most = validation.schema.get('maxContains') ?? Infinity;
    if (count > most) {
      yield validation.error('maxContains', `Too many items match the given schema (expected at most ${most})`);
    } else if (count < least && count === 0) {
      yield validation.error(
        'contains',
        `${repr(validation.instance)} does not contain items matching the given schema`,
      );
    } else if (count < least) {
      const detail = `expected at least ${least} but only ${count} matched`;
      yield validation.error('minContains', `Too few items match the given schema (${detail})`);
    }
  },
  *unevaluatedItems(validation) {
    const items = validation.unevaluatedMembers().map((index) => validation.instance[index]);
    if (items.length > 0) {
      yield validation.error(
        'unevaluatedItems',
        `Unevaluated items are not allowed (${listWithVerb(items)} unexpected)`,
      );
    }
  },
};

const OBJECT_APPLICATORS = {
  ...GENERAL_APPLICATORS,
  *properties(validation, schemas) {
    for (const [key, schema] of schemas) {
      if (validation.instance.has(key)) yield* validation.onMember(key, schema, 'properties', key).errors();
    }
  },
  *patternProperties(validation, schemas) {
    for (const [pattern, schema] of schemas) {
      for (const key of validation.instance.keys()) {
        if (matchesPattern(key, pattern))
          yield* validation.onMember(key, schema, 'patternProperties', pattern).errors();
      }
    }
  },
  *propertyNames(validation, schema) {
    const { instance, root, path, schemaPath } = validation;
    for (const key of instance.keys()) {
      yield* new Validation(schema, key, root, path, [...schemaPath, 'propertyNames']).errors();
    }
  },
  *additionalProperties(validation, schema) {
    const listed = validation.schema.get('properties') ?? new Map();
    const patterns = [...(validation.schema.get('patternProperties')?.keys() ?? [])].sort(byCodePoint);
    const keys = [...validation.instance.keys()]
      .filter((key) => !listed.has(key) && !patterns.some((pattern) => matchesPattern(key, pattern)))
      .sort(byCodePoint);
    if (schema !== false) {
      for (const key of keys) yield* validation.onMember(key, schema, 'additionalProperties').errors();
    } else if (keys.length > 0) {
      const message = validation.schema.has('patternProperties')
        ? `${showAll(keys)} ${keys.length === 1 ? 'does' : 'do'} not match any of the regexes: ${showAll(patterns)}`
        : `Additional properties are not allowed (${listWithVerb(keys)} unexpected)`;
      yield validation.error('additionalProperties', message);
    }
  },
  *unevaluatedProperties(validation, schema) {
    const keys = validation
      .unevaluatedMembers()
      .flatMap((key) => Array.from(validation.onMember(key, schema).errors(), () => key));
    if (keys.length === 0) return;
    const message =
      schema === false
        ? `Unevaluated properties are not allowed (${listWithVerb(keys.sort(byCodePoint))} unexpected)`
        : `Unevaluated properties are not valid under the given schema (${listWithVerb(keys)} unevaluated and invalid)`;
    yield validation.error('unevaluatedProperties', message);
  },
};

function applicatorsFor(instance) {
  if (Array.isArray(instance)) return ARRAY_APPLICATORS;
  return isObject(instance) ? OBJECT_APPLICATORS : GENERAL_APPLICATORS;
}
