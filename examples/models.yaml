# For --models. The prices and the names of models are placeholders: take yours from your provider.
models:
  vllm:
    model: openai/Qwen/Qwen3-8B
    baseUrl: http://localhost:8000/v1
    sampling: { temperature: 0.6, top_p: 0.95, max_tokens: 8192 }
    extraBody: { chat_template_kwargs: { enable_thinking: false } }
    contextWindow: 32768
    concurrency: 16
  sglang:
    model: openai/Qwen/Qwen3-8B
    baseUrl: http://localhost:30000/v1
    contextWindow: 32768
  # Ollama cuts a prompt that is too long without saying so. Give the window that OLLAMA_CONTEXT_LENGTH sets.
  ollama:
    model: openai/qwen3:8b
    baseUrl: http://localhost:11434/v1
    contextWindow: 32768
  sonnet:
    model: anthropic/claude-sonnet-4-6
    prices: { input: 3, output: 15, cacheRead: 0.3, cacheWrite: 3.75 }
  gemini:
    model: gemini/gemini-3-pro-preview
    sampling: { reasoning_effort: high }
  gpt:
    model: openai/gpt-5.4
    api: responses
    sampling: { reasoning_effort: medium }
  # The name after openai/ is that of your deployment.
  azure:
    model: openai/my-deployment
    api: responses
    baseUrl: https://my-resource.openai.azure.com/openai/v1
    keyVariable: AZURE_OPENAI_API_KEY
    headers: { api-key: '${AZURE_OPENAI_API_KEY}' }
  openrouter:
    model: openai/anthropic/claude-sonnet-4.6
    baseUrl: https://openrouter.ai/api/v1
    keyVariable: OPENROUTER_API_KEY
    headers: { X-Title: portjudge }
    extraBody: { provider: { allow_fallbacks: false } }
