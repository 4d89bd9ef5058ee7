name: opencode
runsIn: workspace
protocols: [chat, responses, messages, gemini]
npm: [opencode-ai@1.19.5]
# The install script picks a build for this machine's processor, and an image must run on any worker.
npmScripts: false
setup: |
  cd /opt/agent/node_modules
  mv "$(ls opencode-linux-x64-baseline/bin/opencode opencode-linux-arm64/bin/opencode 2>/dev/null)" ../bin
  rm -r opencode-linux-* .bin/opencode
files: [config.cjs]
env:
  OPENCODE_DISABLE_MODELS_FETCH: 1
  OPENCODE_DISABLE_AUTOUPDATE: 1
command:
  - bash
  - -c
  - |
    export OPENCODE_CONFIG_CONTENT="$(node /agent/config.cjs)"
    opencode run ${PORTJUDGE_CONTINUE:+--continue} --auto --format json <"$PORTJUDGE_PROMPT_FILE" | tee ~/events.jsonl
    # opencode exits 1 after any error, even a full context that it went on from, so its last event counts too.
    [ "${PIPESTATUS[0]}" = 0 ] || [ "$(tail -n 1 ~/events.jsonl | jq -r .part.reason)" = stop ]
