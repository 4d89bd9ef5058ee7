name: gemini-cli
runsIn: workspace
protocols: [gemini]
npm: ['@google/gemini-cli@0.72.0']
env:
  GEMINI_CLI_TRUST_WORKSPACE: true
  # The gateway holds a call while it queues and retries.
  GEMINI_API_HEADERS_TIMEOUT_MS: 86400000
command: |
  mkdir -p ~/.gemini
  cat >~/.gemini/settings.json <<END
  {
    "security": { "auth": { "selectedType": "gemini-api-key" } },
    "privacy": { "usageStatisticsEnabled": false },
    "general": { "enableAutoUpdate": false, "enableAutoUpdateNotification": false },
    "tools": { "exclude": ["google_web_search", "web_fetch"] }
  }
  END
  exec gemini --yolo ${PORTJUDGE_CONTINUE:+--resume latest} --model "$PORTJUDGE_MODEL_NAME" <"$PORTJUDGE_PROMPT_FILE"
