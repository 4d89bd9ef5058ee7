import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModel } from 'ai';
import type { Line } from '../../gateway/line.ts';

/** The SDK's view of a line. Its requests never leave this process: the gateway makes the real ones. */
export function languageModelOf(line: Line, signal: AbortSignal): LanguageModel {
  // The SDK would print its warnings among our own output.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  const fetch = async (_url: unknown, init?: RequestInit): Promise<Response> => {
    const { status, contentType, body } = await line.answer(init?.body as string, signal);
    return new Response(body, { status, headers: { 'content-type': contentType } });
  };
  const { protocol, name } = line.account.profile;
  const settings = { baseURL: 'http://gateway.invalid/v1', apiKey: 'none', fetch };
  return protocol === 'anthropic'
    ? createAnthropic(settings)(name)
    : createOpenAICompatible({ name: 'gateway', ...settings })(name);
}
