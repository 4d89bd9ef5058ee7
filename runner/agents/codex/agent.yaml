name: codex
runsIn: workspace
protocols: [responses]
npm: ['@openai/codex@0.177.3']
command: |
  mkdir -p ~/.codex
  cat >~/.codex/config.toml <<END
  model_provider = "gateway"
  web_search = "disabled"
  analytics.enabled = false
  ${PORTJUDGE_CONTEXT_WINDOW:+model_context_window = $PORTJUDGE_CONTEXT_WINDOW}

  [model_providers.gateway]
  name = "gateway"
  base_url = "$PORTJUDGE_MODEL_URL"
  env_key = "PORTJUDGE_MODEL_TOKEN"
  wire_api = "responses"
  # The gateway holds a call while it queues and retries.
  stream_idle_timeout_ms = 86400000
  END
  exec codex exec ${PORTJUDGE_CONTINUE:+resume --last} --model "$PORTJUDGE_MODEL_NAME" \
    --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox - <"$PORTJUDGE_PROMPT_FILE"
