import { hintsOf } from '../../../survey/graph.ts';
import type { Call, Field } from '../../../survey/shape.ts';
import type { Definition, DerivedDriver } from '../../../survey/survey.ts';
import { CONVERSIONS, fieldOf } from './fields.ts';
import type { PythonCallable, PythonParameter, TracedCall } from './survey.ts';
import { pythonUsage } from './usage.ts';

/** Starts the names of the fields that go to a method's constructor. */
export const RECEIVER = 'self.';

const PLAIN = `def plain(value):
    """What stands for a value that JSON lacks."""
    if isinstance(value, (bytes, bytearray)):
        return value.hex()
    if isinstance(value, (set, frozenset)):
        return sorted(value)
    if hasattr(value, "__next__") or isinstance(value, range):
        return list(value)
    if type(value).__str__ is object.__str__ and type(value).__repr__ is object.__repr__:
        sys.exit("this value has no printed form")
    return str(value)`;

/** One call that the driver makes, with its arguments in one JSON object. */
interface Stage {
  variable: string;
  prefix: string;
  parameters: PythonParameter[];
  calls: TracedCall[];
}

/** The parameters that cannot be named, with all that stand before them. */
function positional({ parameters }: Stage): PythonParameter[] {
  return parameters.slice(
    0,
    parameters.findLastIndex(({ passing }) => passing === 'position' || passing === 'rest') + 1,
  );
}

function argumentList(stage: Stage): string {
  const leading = positional(stage).map(
    ({ name, passing }) => `${passing === 'rest' ? '*' : ''}${stage.variable}.pop("${name}")`,
  );
  return [...leading, `**${stage.variable}`].join(', ');
}

function reading({ variable, prefix }: Stage, position: number, fields: Field[]): string[] {
  const conversions = fields.flatMap(({ name, shapes: [shape], isOptional }) => {
    const code = shape && CONVERSIONS[shape.type]?.code;
    if (code === undefined || name.startsWith(RECEIVER) !== (prefix !== '')) return [];
    const key = `"${name.slice(prefix.length)}"`;
    const line = `${variable}[${key}] = ${code.replace('$', `${variable}[${key}]`)}`;
    return isOptional ? [`if ${key} in ${variable}:`, `    ${line}`] : [line];
  });
  return [`${variable} = json.loads(sys.argv[${position + 1}])`, ...conversions];
}

function driverOf({ module, name }: PythonCallable, stages: Stage[], fields: Field[], raises: string[]): string {
  const [head, method] = name.split('.');
  const lists = stages.map(argumentList);
  const call = lists.length === 2 ? `${head}(${lists[0]}).${method}(${lists[1]})` : `${name}(${lists[0]})`;
  const printing = [`result = library.${call}`, 'print(json.dumps(result, ensure_ascii=False, default=plain))'];
  const guarded = [
    'try:',
    ...printing.map((line) => `    ${line}`),
    'except Exception as error:',
    `    if type(error).__name__ not in ${JSON.stringify(raises).replaceAll(',', ', ')}:`,
    '        raise',
    '    print("error:", type(error).__name__)',
  ];
  const modules = fields.flatMap(({ shapes: [shape] }) => (shape && CONVERSIONS[shape.type]?.module) ?? []);
  return `${[
    ...[...new Set([...modules, 'json', 'sys'])].sort().map((each) => `import ${each}`),
    ...['', `import ${module} as library`, '', '', PLAIN, '', ''],
    ...stages.flatMap((stage, position) => reading(stage, position, fields)),
    ...(raises.length > 0 ? guarded : printing),
  ].join('\n')}\n`;
}

function callOf({ values }: TracedCall, prefix: string): Call {
  return Object.fromEntries(Object.entries(values).map(([name, { value }]) => [prefix + name, value]));
}

/** Calls of a method are paired in turn with the constructions that were seen. */
function seedsOf([own, receiver]: Stage[]): DerivedDriver['seeds'] {
  const [calls, made] = [own?.calls ?? [], receiver?.calls ?? []];
  return Array.from({ length: Math.max(calls.length, made.length) }, (_, index) => {
    const [call, instance] = [calls[index % calls.length], made[index % made.length]];
    return {
      call: { ...(call && callOf(call, '')), ...(instance && callOf(instance, RECEIVER)) },
      isPublished: [call, instance].every((each) => each?.from !== 'tests'),
    };
  });
}

/** A driver that takes the arguments as JSON and prints the result as JSON, or why there can be none. */
export function derivePythonDriver(
  callable: PythonCallable,
  reached: Definition[],
  all: TracedCall[],
): DerivedDriver | string {
  const stageOf = (variable: string, prefix: string, { id, parameters }: NonNullable<PythonCallable['receiver']>) => ({
    ...{ variable, prefix, parameters },
    calls: all.filter((call) => call.id === id),
  });
  const { receiver } = callable;
  const stages: Stage[] = [
    ...(receiver ? [stageOf('instance', RECEIVER, receiver)] : []),
    stageOf('given', '', callable),
  ];
  const hints = hintsOf(reached[0]?.doc ?? '', reached);
  const fields: Field[] = [];
  for (const stage of stages) {
    for (const parameter of stage.parameters) {
      const isOptional = parameter.isOptional && !positional(stage).includes(parameter);
      const field = fieldOf(
        { ...parameter, isOptional },
        { source: reached[0]?.source ?? '', own: stage.calls, all, hints },
      );
      if (typeof field !== 'string') fields.push({ ...field, name: stage.prefix + field.name });
      else if (!isOptional) return `takes a type without a written form: ${parameter.name} is ${field}`;
    }
  }
  if (fields.length === 0) return 'takes no arguments';
  const raises = [...new Set(reached.flatMap((definition) => definition.raises))].sort();
  const part = (call: Call, prefix: string): string => {
    const own = Object.entries(call).filter(([name]) => name.startsWith(RECEIVER) === (prefix !== ''));
    return JSON.stringify(Object.fromEntries(own.map(([name, value]) => [name.slice(prefix.length), value])));
  };
  return {
    driver: driverOf(callable, stages, fields, raises),
    fields,
    seeds: seedsOf(stages.toReversed()),
    encode: (call) => ({ args: stages.map(({ prefix }) => part(call, prefix)), stdin: Buffer.alloc(0) }),
    usage: (typed, outputs) => pythonUsage(typed, outputs, receiver !== undefined),
  };
}
