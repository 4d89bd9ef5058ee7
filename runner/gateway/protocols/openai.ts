import type { Json } from '../json.ts';
import type { Provider } from './protocol.ts';

/** OpenAI and the many servers that copy its API. It speaks both Chat Completions and Responses. */
export const openai: Provider = {
  prefix: 'openai',
  publicUrl: 'https://api.openai.com/v1',
  keyVariable: 'OPENAI_API_KEY',
  withVersion: (path) => path || '/v1',
  authHeaders: (key): Record<string, string> => (key === undefined ? {} : { authorization: `Bearer ${key}` }),
  keyIn: ({ authorization }) => authorization?.replace(/^Bearer /i, ''),
  sdkVariables: (origin, key) => ({ OPENAI_BASE_URL: `${origin}/v1`, OPENAI_API_KEY: key }),
  describeModels(path, id) {
    const model = { id, object: 'model', created: 0, owned_by: 'portjudge' };
    if (path === '/v1/models') return { object: 'list', data: [model] };
    return path.startsWith('/v1/models/') ? model : undefined;
  },
};

export function openaiError(message: string, code: string): Json {
  return { error: { message, type: 'invalid_request_error', param: null, code } };
}
