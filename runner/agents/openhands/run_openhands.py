# The scaffold's packages are in its image, where the linter is not.
# mypy: disable-error-code="import-not-found"
"""One round of OpenHands' default agent, without its browser. Later rounds go on with the saved conversation."""

import os
import sys
import uuid
from pathlib import Path

import attempt
import openhands_tools
from openhands.sdk import LLM
from openhands.sdk.conversation import LocalConversation
from openhands.sdk.conversation.state import ConversationExecutionStatus
from openhands.tools.preset.default import get_default_agent

EXIT_CODES = {ConversationExecutionStatus.FINISHED: 0, ConversationExecutionStatus.STUCK: attempt.EXIT_STUCK}


def build_llm() -> LLM:
    window = os.environ.get("PORTJUDGE_CONTEXT_WINDOW")
    return LLM(
        usage_id="agent",
        model=attempt.model(),
        base_url=attempt.model_url(),
        api_key=attempt.model_token(),
        api_mode="chat",
        max_input_tokens=int(window) if window else None,
        timeout=attempt.PATIENCE_SECONDS,
    )


def main() -> int:
    attempt.keep_to_chat_completions()
    agent = get_default_agent(build_llm(), cli_mode=True)
    openhands_tools.register()
    conversation = LocalConversation(
        agent,
        attempt.TASK_FOLDER,
        persistence_dir=Path.home() / "conversations",
        conversation_id=uuid.UUID(int=0),
        # The gateway keeps the budgets.
        max_iteration_per_run=sys.maxsize,
        visualizer=None,
    )
    try:
        conversation.send_message(attempt.prompt())
        conversation.run()
        return EXIT_CODES.get(conversation.state.execution_status, 1)
    finally:
        conversation.close()


if __name__ == "__main__":
    sys.exit(main())
