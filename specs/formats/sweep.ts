import { z } from 'zod';
import { CONTEXT_LEVELS } from '../suite/names.ts';
import { count, labels, positive, positiveCount, settingsFile, word } from './fields.ts';

const words = z.union([word, z.array(word).min(1)]);
const seed = z.union([z.string(), z.int()]);
const refinement = z.enum(['none', 'ace', 'visible']);

/** Which tasks a cell runs. */
const SubsetEntry = z
  .strictObject({
    name: word,
    suite: words,
    only: words,
    tier: words,
    category: words,
    tasks: word,
    failedIn: word,
    sample: positiveCount,
    seed,
    context: z.enum(CONTEXT_LEVELS),
    runtime: word,
  })
  .partial()
  .required({ suite: true });
export type SubsetEntry = z.infer<typeof SubsetEntry>;

/** One value on the axis of agents, models or refinement. Its keys are the flags of `run`. */
const AxisEntry = z
  .strictObject({
    name: word,
    agent: word,
    script: word,
    command: word,
    model: word,
    baseUrl: word,
    models: word,
    record: word,
    replay: word,
    trial: z.boolean(),
    temperature: z.number().min(0),
    maxSteps: positiveCount,
    maxTokens: positiveCount,
    maxCost: positive,
    agentTimeout: positive,
    commandTimeout: positive,
    probe: count,
    protocol: z.enum(['repozero']),
    refine: refinement,
    rounds: count,
    feedback: z.enum(['diagnosed', 'raw']),
    testerModel: word,
    testerBaseUrl: word,
    testerInputs: positiveCount,
    mutants: count,
    seed,
  })
  .partial();
export type AxisEntry = z.infer<typeof AxisEntry>;

const SharedSettings = AxisEntry.pick({
  models: true,
  baseUrl: true,
  trial: true,
  maxSteps: true,
  maxTokens: true,
  maxCost: true,
  agentTimeout: true,
  commandTimeout: true,
  probe: true,
  protocol: true,
  seed: true,
});

export const SweepFile = settingsFile({
  suites: z.array(z.union([z.string(), SubsetEntry])).min(1),
  targets: z.array(word).min(1).describe('The languages to port each suite to').optional(),
  agents: z.array(z.union([z.string(), AxisEntry.required({ agent: true })])).min(1),
  models: z
    .array(z.union([z.string(), AxisEntry.required({ model: true })]))
    .min(1)
    .optional(),
  refine: z
    .array(z.union([refinement, AxisEntry.required({ refine: true })]))
    .min(1)
    .optional(),
  attempts: z.union([positiveCount, z.array(positiveCount).min(1).max(100)]).optional(),
  settings: SharedSettings.optional(),
  labels: labels.optional(),
  maxCost: positive.describe('For all cells together').optional(),
});
export type SweepFile = z.infer<typeof SweepFile>;
