// Prints opencode's settings for the model behind the gateway.
const { env } = process;

// opencode knows the first three by name, and gives each its own prompts and thinking settings.
const [provider, npm] = {
  responses: ['openai', '@ai-sdk/openai'],
  messages: ['anthropic', '@ai-sdk/anthropic'],
  gemini: ['google', '@ai-sdk/google'],
  chat: ['gateway', '@ai-sdk/openai-compatible'],
}[env.PORTJUDGE_MODEL_PROTOCOL];

const name = env.PORTJUDGE_MODEL_NAME;
const context = Number(env.PORTJUDGE_CONTEXT_WINDOW);
const model = context ? { limit: { context, output: Math.min(32000, Math.floor(context / 4)) } } : {};

// The gateway holds a call while it queues and retries, so there is no time-out.
const timeouts = { timeout: false, headerTimeout: false, chunkTimeout: false };
const options = { baseURL: env.PORTJUDGE_MODEL_URL, apiKey: env.PORTJUDGE_MODEL_TOKEN, ...timeouts };

console.log(
  JSON.stringify({
    model: `${provider}/${name}`,
    small_model: `${provider}/${name}`,
    enabled_providers: [provider],
    provider: { [provider]: { npm, options, models: { [name]: model } } },
    permission: { webfetch: 'deny', websearch: 'deny' },
    share: 'disabled',
  }),
);
