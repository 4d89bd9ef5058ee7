import { placeOf } from '../../../../oracle/coverage/coverage.ts';
import { withConstant } from '../../../../oracle/mutants/search.ts';
import { type Call, type Field, isRecord, type Json } from '../../../../oracle/survey/shape.ts';
import type { Definition } from '../../../../oracle/survey/survey.ts';
import type { Random } from '../../../../oracle/vary/random.ts';
import { variants } from '../../../../oracle/vary/vary.ts';
import { jsonIn } from '../../../../specs/json-values.ts';
import type { Sample } from './samples.ts';
import { freshValue } from './values.ts';

/** A condition may go on for this many lines after the one that its branch is counted on. */
const CONDITION_LINES = 3;

export interface Target {
  definition: Definition;
  fields: Field[];
}

function edited(call: Call, donor: Call, random: Random): Call {
  const parents = [call, donor].map((each) => ({ args: [JSON.stringify(each)], stdin: Buffer.alloc(0) }));
  const [variant] = variants(parents, { seed: String(random.below(2 ** 32)), count: 1 });
  // One edit in eight is made to the text, and may break the JSON.
  const value = jsonIn(variant?.args[0] ?? '');
  return isRecord(value) ? value : call;
}

/** The value with a constant in it: in its place, in its text, or in one of its items. */
function holding(value: Json | undefined, constant: string | number, random: Random): Json {
  if (typeof value === 'string' && random.oneIn(2)) return withConstant(value, constant, random);
  if (!Array.isArray(value) || value.length === 0 || random.oneIn(4)) return constant;
  const at = random.below(value.length);
  return value.with(at, holding(value[at], constant, random));
}

/**
 * Searches for a branch as hardening does for a mutant: it takes a call that reaches the branch's line, and edits it at
 * random or with one of that line's constants. The parameters that the line names are edited most.
 */
export function variedToward(branch: string, samples: Sample[], { definition, fields }: Target, random: Random): Call {
  const { file, line } = placeOf(branch);
  const near = samples.filter(({ coverage }) => coverage.lines.has(`${file}:${line}`));
  const parent = (): Call => random.pick(near.length > 0 ? near : samples).call ?? {};
  const at = line - definition.first;
  const code = definition.source
    .split('\n')
    .slice(at, at + CONDITION_LINES)
    .join('\n');
  const words = new Set(code.match(/\w+/g));
  const constants = definition.literals.filter((each) => code.includes(String(each)));
  const named = fields.filter(({ name }) => words.has(name.replace(/.*\./, '')));
  const [call, field] = [parent(), random.pick(named.length > 0 && !random.oneIn(4) ? named : fields)];
  if (random.oneIn(3)) return edited(call, parent(), random);
  if (constants.length > 0 && random.oneIn(2))
    return { ...call, [field.name]: holding(call[field.name], random.pick(constants), random) };
  return { ...call, [field.name]: freshValue(field, random) };
}
