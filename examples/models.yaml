# For --models. The prices are placeholders: take yours from your provider.
models:
  qwen:
    model: openai/Qwen/Qwen3-8B
    baseUrl: http://localhost:8000/v1
    sampling: { temperature: 0.6, top_p: 0.95, max_tokens: 8192 }
    extraBody: { chat_template_kwargs: { enable_thinking: false } }
    contextWindow: 32768
    concurrency: 16
  sonnet:
    model: anthropic/claude-sonnet-4-6
    keyVariable: ANTHROPIC_API_KEY
    prices: { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 }
