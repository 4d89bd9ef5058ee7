import { InputError, throwIfFaults } from '../../specs/errors.ts';
import type { Task } from '../../specs/suite/task.ts';
import type { Agent } from '../agents/agent.ts';
import { type AgentOptions, flagOf } from '../agents/options.ts';

/** Plain data, named as the flags are. */
export interface RefineOptions {
  refine?: 'ace' | 'visible';
  /** Refinements after round 0, at most. */
  rounds?: number;
  feedback?: 'diagnosed' | 'raw';
  /** As `model`, or `none`. */
  testerModel?: string;
  testerBaseUrl?: string;
  /** How many inputs the testing agent is asked for in a round. */
  testerInputs?: number;
  /** How many inputs the mutator tries in a round. */
  mutants?: number;
  seed?: string | number;
}

/** The options with their defaults filled in. */
export interface Refinement extends Required<Omit<RefineOptions, 'testerModel' | 'testerBaseUrl'>> {
  testerModel?: string;
  seed: string;
  /** The paper's ACE: inputs are written once, and feedback is the first mismatch as it is. */
  isPlain: boolean;
}

type Key = keyof RefineOptions;

export const DEFAULT_MUTANTS = 200;

const DEFAULTS = {
  rounds: { ace: 2, visible: 3 },
  feedback: 'diagnosed',
  testerInputs: 20,
  mutants: DEFAULT_MUTANTS,
} as const;
const REPOZERO = { feedback: 'raw', testerInputs: 5, mutants: 0 } as const;

const CHOICES: [Key, string[]][] = [
  ['refine', ['ace', 'visible']],
  ['feedback', ['diagnosed', 'raw']],
];
const LEAST: [Key, number][] = [
  ['rounds', 0],
  ['testerInputs', 1],
  ['mutants', 0],
];
const OF_TESTER: Key[] = ['testerBaseUrl', 'testerInputs'];
const OF_ACE: Key[] = ['testerModel', ...OF_TESTER, 'mutants'];

function testerOf({ refine, testerModel, model }: AgentOptions & RefineOptions): string | undefined {
  return refine !== 'ace' || testerModel === 'none' ? undefined : (testerModel ?? model);
}

function valueFaults(options: RefineOptions): string[] {
  const expect = (key: Key, what: string, isValid: boolean): string[] =>
    options[key] === undefined || isValid ? [] : [`${flagOf(key)}: expected ${what}, found "${options[key]}"`];
  return [
    ...CHOICES.flatMap(([key, choices]) => expect(key, choices.join(' or '), choices.includes(String(options[key])))),
    ...LEAST.flatMap(([key, least]) =>
      expect(key, `a whole number from ${least}`, Number.isSafeInteger(options[key]) && Number(options[key]) >= least),
    ),
  ];
}

/** An option that would be ignored is a fault, since the run would not be what its author believes. */
function combinationFaults(agent: Agent, options: AgentOptions & RefineOptions): string[] {
  const { refine, protocol, mutants } = options;
  const refuse = (keys: Key[], why: string): string[] =>
    keys.filter((key) => options[key] !== undefined).map((key) => `${flagOf(key)} ${why}`);
  if (refine === undefined) {
    return [
      ...refuse(['rounds', 'feedback'], 'needs --refine ace or --refine visible'),
      ...refuse(OF_ACE, 'needs --refine ace'),
    ];
  }
  if (agent.stored) {
    return [`--refine needs an agent that can act on feedback, and --agent ${options.agent} hands in a fixed port`];
  }
  if (refine === 'visible') {
    const clash = protocol === undefined ? [] : [`--protocol ${protocol} goes with --refine ace, not --refine visible`];
    return [...refuse(OF_ACE, 'needs --refine ace'), ...clash];
  }
  const fixed =
    protocol === undefined ? [] : refuse(['feedback', 'testerInputs', 'mutants'], `is fixed by --protocol ${protocol}`);
  if (testerOf(options) !== undefined) return fixed;
  if (protocol !== undefined)
    return [...fixed, `--refine ace with --protocol ${protocol} needs a model as --tester-model`];
  const idle = mutants === 0 ? ['--mutants 0 needs a model as --tester-model, or nothing would write inputs'] : [];
  return [...refuse(OF_TESTER, 'needs a model as --tester-model'), ...idle];
}

/** Undefined without `refine`. */
export function refinementOf(agent: Agent, options: AgentOptions & RefineOptions): Refinement | undefined {
  throwIfFaults([...valueFaults(options), ...combinationFaults(agent, options)].map((message) => ({ message })));
  const { refine, protocol } = options;
  if (refine === undefined) return undefined;
  const defaults = protocol === 'repozero' ? REPOZERO : DEFAULTS;
  return {
    refine,
    rounds: options.rounds ?? DEFAULTS.rounds[refine],
    feedback: options.feedback ?? defaults.feedback,
    testerModel: testerOf(options),
    testerInputs: options.testerInputs ?? defaults.testerInputs,
    mutants: refine === 'ace' ? (options.mutants ?? defaults.mutants) : 0,
    seed: String(options.seed ?? 0),
    isPlain: protocol === 'repozero',
  };
}

export function requireRefinable({ kind, suite }: Task, refinement: Refinement | undefined): void {
  if (refinement?.refine !== 'ace' || kind === 'port') return;
  throw new InputError(`--refine ace is for ports, and ${suite.name} is a suite of functions. Use --refine visible.`);
}

/** Refinement's part of a run's identity. `tester` is the identity of the testing agent's model. */
export function refinementIdentity(refinement: Refinement, tester?: Record<string, unknown>): object {
  const { refine, rounds, feedback, testerInputs, mutants, seed } = refinement;
  if (refine === 'visible') return { refine, rounds, feedback };
  const { model = null, ...testerSettings } = tester ?? {};
  const testing = { testerModel: model, ...(tester && { testerSettings, testerInputs }) };
  return { refine, rounds, feedback, ...testing, mutants, ...(mutants > 0 && { seed }) };
}
