import { z } from 'zod';
import { count, positive, positiveCount, settingsFile, share, text, written } from './fields.ts';

const anyObject = z.looseObject({});
const price = z.number().min(0);

/** Per million tokens. Cached tokens cost the input price unless they have their own. */
const Prices = z.strictObject({
  input: price,
  output: price,
  cacheRead: price.optional(),
  cacheWrite: price.optional(),
});
export type Prices = z.infer<typeof Prices>;

const Sampling = z.strictObject({
  temperature: z.number().min(0),
  top_p: share,
  top_k: z.int(),
  min_p: share,
  seed: z.int(),
  max_tokens: positiveCount,
  max_completion_tokens: positiveCount,
  presence_penalty: z.number(),
  frequency_penalty: z.number(),
  repetition_penalty: z.number(),
  reasoning_effort: z.string(),
  thinking: anyObject,
});

const ProfileEntry = z
  .strictObject({
    model: z
      .string()
      .describe("A provider's prefix and the model's name, such as openai/NAME. Default: the profile's name"),
    api: z.enum(['chat', 'responses']).describe("Which OpenAI API portjudge's own agents speak. Default: chat"),
    headers: z
      .record(text(/^[\w-]+$/, 'the name of a header'), z.string())
      .describe('More request headers. A value may name an environment variable, as in ${NAME}'),
    baseUrl: z.string().describe("The server, unless --base-url is given. Default: the provider's own"),
    keyVariable: z.string().describe('The environment variable that holds the key, which must then be set'),
    sampling: Sampling.partial().describe('Set in every request, and renamed for Responses and Gemini'),
    extraBody: anyObject.meta({
      description: 'Any other fields to set in every request',
      patternProperties: {
        '^(model|system|messages|input|contents|tools|stream)$': {
          description: "no value, since the agent's request decides this field",
          not: {},
        },
      },
    }),
    contextWindow: positiveCount.describe('In tokens. Agents are told it, and bash shortens its history at 80% of it'),
    prices: Prices.describe('Per million tokens'),
    currency: text(/^[A-Z]{3}$/, 'a currency code such as EUR').describe('Of the prices. Default: USD'),
    concurrency: positiveCount.describe('Calls in flight from one portjudge process. Default: no limit'),
    retries: count.describe('Further tries of a failed call. Default: 8'),
    timeoutSeconds: positive
      .max(86400)
      .describe('How long the server may stay silent. A whole answer may take four times as long. Default: 900'),
  })
  .partial();
export type ProfileEntry = z.infer<typeof ProfileEntry>;

/** The file that `--models` names. */
export const ModelsFile = settingsFile({ models: z.record(z.string(), ProfileEntry).meta({ minProperties: 1 }) });
export type ModelsFile = z.infer<typeof ModelsFile>;

/** One line of a recording. */
export const Exchange = z.strictObject({
  /** The digest of the whole request. */
  digest: z.string(),
  /** How many messages at the start of the request are left out, being those of the request before. */
  sharedMessages: written(count),
  request: written(anyObject),
  answer: z.strictObject({ status: z.int().min(200).max(599), contentType: z.string(), body: z.string() }),
});
export type Exchange = z.infer<typeof Exchange>;
