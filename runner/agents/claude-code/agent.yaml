name: claude-code
runsIn: workspace
protocols: [messages]
npm: ['@anthropic-ai/claude-code@2.1.358']
env:
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: 1
  # The gateway holds a call while it queues and retries.
  API_TIMEOUT_MS: 86400000
  API_FORCE_IDLE_TIMEOUT: 0
  CLAUDE_STREAM_FIRST_BYTE_TIMEOUT_MS: 86400000
  CLAUDE_STREAM_IDLE_TIMEOUT_MS: 86400000
command: |
  [ -z "$PORTJUDGE_CONTEXT_WINDOW" ] || export CLAUDE_CODE_MAX_CONTEXT_TOKENS="$PORTJUDGE_CONTEXT_WINDOW"
  exec claude --print ${PORTJUDGE_CONTINUE:+--continue} --model "$PORTJUDGE_MODEL_NAME" \
    --permission-mode bypassPermissions --disallowedTools WebSearch,WebFetch <"$PORTJUDGE_PROMPT_FILE"
