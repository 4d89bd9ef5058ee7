import { InputError } from '../../specs/errors.ts';
import type { Prices } from '../../specs/formats/models.ts';
import { groupBy, mean, sum } from '../../specs/lists.ts';
import type { Usage } from '../../specs/results/attempt.ts';
import type { RunConfig } from '../../specs/results/run.ts';
import { costOf } from '../gateway/meter.ts';
import { PROTOCOLS } from '../gateway/protocols/registry.ts';
import type { Profile } from '../gateway/profile.ts';
import { judgingImages } from '../judge/prepare.ts';
import { toolchainOf } from '../targets/function-registry.ts';
import { loadTasks } from '../targets/tasks.ts';
import { currencyOf } from './currency.ts';
import { readManifest, readRecords } from './folder.ts';
import type { Job } from './job.ts';
import { jobsOf, type Plan, planRun } from './plan.ts';
import { isPaidFor, savedWork } from './resume.ts';
import type { RunOptions } from './run.ts';
import { type Limits, limitsFor, setupOf } from './setup.ts';
import { requireSameRun } from './writer.ts';

export interface DryRunOptions extends Omit<RunOptions, 'out'> {
  /** If this run folder holds attempts, those that need no agent again are left out of the cost. */
  out?: string;
  /** An earlier run, whose usage stands for this one's. */
  estimateFrom?: string;
}

export interface DryRun {
  config: RunConfig;
  tasks: string[];
  attempts: number;
  /** How many of the attempts would call an agent. */
  agentAttempts: number;
  /** The names of the images that the run needs. Each is built on first use, unless the engine has it. */
  images: string[];
  /** Absent without a model. `most` is `null` if nothing bounds it, and `basis` says what does or would. */
  cost?: { currency: string; most: number | null; basis: string; estimate?: number };
}

function dearestRate({ input, output, cacheWrite = 0 }: Prices): number {
  return Math.max(input, output, cacheWrite) / 1e6;
}

/** The dearest call fills the context window, with as much output as the profile allows. */
function dearestCall({ prices, contextWindow, sampling }: Profile): number {
  if (prices === undefined || contextWindow === undefined) return Infinity;
  const output = Math.max(...PROTOCOLS.map((protocol) => protocol.outputLimitIn(sampling))) || contextWindow;
  const inputPrice = Math.max(prices.input, prices.cacheWrite ?? 0);
  return (contextWindow * inputPrice + output * prices.output) / 1e6;
}

/** The tightest of the bounds that the budgets put on one attempt's cost. */
function boundOf({ maxCost = Infinity, maxTokens = Infinity, maxSteps = Infinity }: Limits, profiles: Profile[]) {
  if (profiles.some(({ prices }) => prices === undefined))
    return { most: Infinity, basis: 'the profile has no "prices"' };
  const call = Math.max(...profiles.map(dearestCall));
  const rate = Math.max(...profiles.map(({ prices }) => (prices ? dearestRate(prices) : 0)));
  // A budget is checked before each call, so the last call may pass it.
  const [last, caveat] = call < Infinity ? [call, ' and one last call'] : [0, ', which its last call may pass'];
  const bounds = [
    { most: maxCost + last, basis: `each attempt's --max-cost${caveat}` },
    { most: maxTokens * rate + last, basis: `each attempt's --max-tokens at the dearest price${caveat}` },
    { most: maxSteps * call, basis: "each attempt's --max-steps, every call filling the context window" },
  ];
  const none = { most: Infinity, basis: 'give --max-cost or --max-tokens, or a "contextWindow" in the profile' };
  return bounds.reduce((best, bound) => (bound.most < best.most ? bound : best), none);
}

/** Each job is expected to use what the earlier run's attempts at its task did, or else their mean, at today's prices. */
function estimateOf(jobs: Job[], earlier: string, { prices, currency }: Profile): number {
  const manifest = readManifest(earlier);
  const { config } = manifest;
  // Without today's prices the earlier costs are taken as they are.
  if (prices === undefined && currencyOf(config) !== currency) {
    const message = `has its costs in ${currencyOf(config)}, and this run in ${currency}. Give the model "prices"`;
    throw new InputError([{ file: earlier, message }]);
  }
  const priced = (usage: Usage): number | undefined => {
    const { inputTokens: input, outputTokens: output, cacheReadTokens = 0, cacheWriteTokens = 0, cost, steps } = usage;
    if (!steps || prices === undefined) return steps ? (cost ?? undefined) : undefined;
    return costOf({ input, output, cacheRead: cacheReadTokens, cacheWrite: cacheWriteTokens, reasoning: 0 }, prices);
  };
  const costs = readRecords(earlier, manifest).flatMap(({ result }) => {
    const cost = result.verdict === 'error' ? undefined : priced(result.usage);
    return cost === undefined ? [] : [{ id: result.task, cost }];
  });
  if (costs.length === 0) {
    throw new InputError([
      { file: earlier, message: 'expected finished attempts of a model, and prices for their tokens' },
    ]);
  }
  const byTask = groupBy(costs, ({ id }) => id);
  return sum(jobs.map(({ task }) => mean((byTask.get(task.id) ?? costs).map(({ cost }) => cost)) ?? 0));
}

function imagesOf({ tasks, setup: { agent } }: Plan): string[] {
  const names = tasks.flatMap(({ task }) => {
    const { base, original, port } = judgingImages(task);
    const plain = toolchainOf(task).images.workspace;
    const workspace = agent.start ? [agent.workspace?.recipe(plain) ?? plain] : [];
    return [base, original, ...port, ...workspace, ...(agent.recipe ? [agent.recipe] : [])].map(({ name }) => name);
  });
  return [...new Set(names)].sort();
}

/** Says what `run` would build and run, and the most that it can cost. It needs no engine or key, and writes nothing. */
export async function dryRun(options: DryRunOptions): Promise<DryRun> {
  const { out, estimateFrom } = options;
  const plan = planRun(loadTasks(options.suites, options), await setupOf(options), { ...options, out: out ?? '' });
  const { agent, model, tester } = plan.setup;
  const isResumed = out !== undefined && requireSameRun(plan) !== undefined;
  const jobs = jobsOf(plan);
  const open = jobs.filter((job) => agent.start && !(isResumed && isPaidFor({ ...job, saved: savedWork(plan, job) })));
  const result = {
    config: plan.config,
    tasks: plan.tasks.map(({ task }) => task.id),
    attempts: jobs.length,
    agentAttempts: open.length,
    images: imagesOf(plan),
  };
  const profiles = [model, tester].flatMap((paid) => paid?.gateway.profile ?? []);
  const [first] = profiles;
  if (first === undefined) {
    if (estimateFrom !== undefined) throw new InputError('--estimate-from needs --model');
    return result;
  }
  const bounds = open.map(({ task }) => boundOf(limitsFor(plan.setup, task), profiles));
  const { basis } = bounds.toSorted((a, b) => b.most - a.most)[0] ?? boundOf(plan.setup.limits, profiles);
  const estimate = estimateFrom === undefined ? undefined : estimateOf(open, estimateFrom, first);
  const total = sum(bounds.map(({ most }) => most));
  return { ...result, cost: { currency: first.currency, most: total < Infinity ? total : null, basis, estimate } };
}
