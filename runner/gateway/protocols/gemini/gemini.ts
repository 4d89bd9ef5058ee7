import { z } from 'zod';
import type { Message } from '../../../../specs/results/journal.ts';
import { isJsonObject, type Json, objectsIn, textOf } from '../../json.ts';
import { NamedTool, text } from '../fields.ts';
import type { Protocol, Provider } from '../protocol.ts';
import { readAnswer, readStream } from './answer.ts';

const Part = z.object({
  text,
  functionResponse: z.object({ id: text, response: z.looseObject({}).nullish() }).nullish(),
});
const Content = z.object({ role: text, parts: z.array(Part).default([]) });
const Declaration = NamedTool.extend({ parametersJsonSchema: z.unknown().optional() });

/** A profile gives sampling under OpenAI's names. Gemini takes it inside `generationConfig`, under these. */
const SAMPLING_NAMES: Record<string, string> = {
  temperature: 'temperature',
  top_p: 'topP',
  top_k: 'topK',
  seed: 'seed',
  max_tokens: 'maxOutputTokens',
  max_completion_tokens: 'maxOutputTokens',
  presence_penalty: 'presencePenalty',
  frequency_penalty: 'frequencyPenalty',
  thinking: 'thinkingConfig',
};

const google: Provider = {
  prefix: 'gemini',
  publicUrl: 'https://generativelanguage.googleapis.com/v1beta',
  keyVariable: 'GEMINI_API_KEY',
  withVersion: (path) => (/\/v1(beta|alpha)?$/.test(path) ? path : `${path}/v1beta`),
  authHeaders: (key): Record<string, string> => (key === undefined ? {} : { 'x-goog-api-key': key }),
  keyIn: (headers, query) => (headers['x-goog-api-key'] as string | undefined) ?? query.get('key') ?? undefined,
  sdkVariables: (origin, key) => ({ GOOGLE_GEMINI_BASE_URL: origin, GEMINI_API_KEY: key }),
  describeModels(path, name) {
    const model = { name: `models/${name}`, supportedGenerationMethods: ['generateContent', 'countTokens'] };
    if (path === '/v1beta/models') return { models: [model] };
    return path.startsWith('/v1beta/models/') ? model : undefined;
  },
};

function readItem(item: unknown): Message[] {
  const { role, parts } = Content.parse(item);
  if (role === 'model') return [{ role: 'assistant', text: parts.map((part) => part.text ?? '').join('') }];
  return parts.map(({ text: said, functionResponse: result }): Message => {
    if (!result) return { role: 'user', text: said ?? '[data]' };
    const output = result.response?.output;
    const shown = typeof output === 'string' ? output : JSON.stringify(result.response ?? {});
    return { role: 'tool', text: shown, callId: result.id ?? '' };
  });
}

/** The API reads every field in camel case and in snake case, so a check must look for both. */
function fieldOf(object: Json, name: string): unknown[] {
  return [object[name], object[name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)]].filter(Boolean);
}

function namesFile(holder: Json): boolean {
  const inner = [holder.parts, ...fieldOf(holder, 'functionResponse')].flatMap(objectsIn);
  return fieldOf(holder, 'fileData').length > 0 || inner.some(namesFile);
}

function providerSideIn(request: Json): string | undefined {
  const kinds = objectsIn(request.tools).flatMap((tool) => Object.keys(tool));
  const kind = kinds.find((name) => !/^function(D|_d)eclarations$/.test(name));
  if (kind !== undefined) return `the tool "${kind}"`;
  if (fieldOf(request, 'cachedContent').length > 0) return 'cached content, which can hold tools';
  if ([request.contents, ...fieldOf(request, 'systemInstruction')].flatMap(objectsIn).some(namesFile)) {
    return 'content given by URL';
  }
  return fieldOf(request, 'generateContentRequest').filter(isJsonObject).map(providerSideIn).find(Boolean);
}

function settings(_model: string, sampling: Json, request: Json): Json {
  const { generationConfig, reasoning_effort: thinkingLevel, ...rest } = sampling;
  const entries = Object.entries(rest);
  const config: Json = {
    ...Object.fromEntries(
      entries.flatMap(([key, value]) => (SAMPLING_NAMES[key] ? [[SAMPLING_NAMES[key], value]] : [])),
    ),
    ...(thinkingLevel !== undefined && { thinkingConfig: { thinkingLevel } }),
    ...(generationConfig as Json | undefined),
  };
  const merged = { ...objectsIn(fieldOf(request, 'generationConfig'))[0], ...config };
  return {
    ...Object.fromEntries(entries.filter(([key]) => !SAMPLING_NAMES[key])),
    ...(Object.keys(config).length > 0 && { generationConfig: merged, generation_config: undefined }),
    // The path names the model.
    model: undefined,
  };
}

/** Google's Gemini API. */
export const gemini: Protocol = {
  name: 'gemini',
  provider: google,
  routeOf(path) {
    const method = /^\/v1(?:beta)?\/models\/.+:(\w+)$/.exec(path)?.[1];
    if (method === 'countTokens') return { kind: 'count-tokens' };
    const streams = method === 'streamGenerateContent';
    return streams || method === 'generateContent' ? { kind: 'generate', streams } : undefined;
  },
  pathOf(route, model) {
    const path = `/models/${model.replace(/^models\//, '')}`;
    if (route.kind === 'count-tokens') return `${path}:countTokens`;
    return `${path}:${route.streams ? 'streamGenerateContent?alt=sse' : 'generateContent'}`;
  },

  conversationField: 'contents',
  scaffoldFields: ['systemInstruction', 'system_instruction', 'tools', 'toolConfig', 'tool_config'],
  defaults: () => ({}),
  settings,
  outputLimitIn: (request) => Number(objectsIn(request.generationConfig)[0]?.maxOutputTokens ?? 0),
  providerSideIn,

  readSetup: (request) => ({
    system: textOf(objectsIn(fieldOf(request, 'systemInstruction'))[0]?.parts),
    tools: objectsIn(request.tools)
      .flatMap((tool) => fieldOf(tool, 'functionDeclarations').flat())
      .map((declaration) => Declaration.parse(declaration))
      .map(({ parametersJsonSchema, ...tool }) => ({ ...tool, parameters: parametersJsonSchema ?? tool.parameters })),
  }),
  readItem,
  readStream,
  readAnswer,

  writeRequest: ({ system, items, tools }) => ({
    systemInstruction: system === undefined ? undefined : { parts: [{ text: system }] },
    contents: items,
    tools: tools && [{ functionDeclarations: tools }],
  }),
  writePrompt: (prompt) => ({ role: 'user', parts: [{ text: prompt }] }),
  writeResults: (results) => [
    {
      role: 'user',
      parts: results.map(({ call: { id, name }, output }) => ({
        functionResponse: { id: id || undefined, name, response: { output } },
      })),
    },
  ],
  writeTokenCount: (totalTokens) => ({ totalTokens }),
  writeError: (message) => ({ error: { code: 400, message, status: 'INVALID_ARGUMENT' } }),
};
