# The scaffold's packages are in its image, where the linter is not.
# mypy: disable-error-code="import-not-found, misc, no-any-return"
"""One round of mini-swe-agent, with its stock prompts, whose commands run in the workspace."""

import json
import shlex
import sys
from pathlib import Path
from typing import Any

import attempt
from minisweagent.agents.default import DefaultAgent
from minisweagent.config import get_config_from_spec
from minisweagent.environments.local import LocalEnvironment
from minisweagent.exceptions import Submitted
from minisweagent.models import get_model


class WorkspaceEnvironment(LocalEnvironment):
    def execute(self, action: dict[str, Any], cwd: str = "", *, timeout: int | None = None) -> dict[str, Any]:
        # Its prompt promises a new subshell for each command.
        command = f"(eval {shlex.quote(str(action.get('command', '')))})"
        try:
            result = attempt.call_tool("bash", command=command)
        except attempt.ToolError as error:
            return {"output": "", "returncode": -1, "exception_info": str(error)}
        returncode = -1 if result["exitCode"] is None else result["exitCode"]
        output = {"output": result["output"], "returncode": returncode, "exception_info": result.get("note", "")}
        self._check_finished(output)
        return output


class ResumingAgent(DefaultAgent):
    """Goes on with the last round's conversation, where the stock agent would start a new one."""

    earlier: list[dict[str, Any]] | None = None

    def query(self) -> dict[str, Any]:
        if self.earlier:
            self.messages = [*self.earlier, self.model.format_message(role="user", content=attempt.prompt())]
            self.earlier = None
        return super().query()

    def execute_actions(self, message: dict[str, Any]) -> list[dict[str, Any]]:
        try:
            return super().execute_actions(message)
        except Submitted:
            # APIs reject a conversation in which a tool call has no result.
            done = {"output": "Submitted.", "returncode": 0, "exception_info": ""}
            outputs = [done for _ in message["extra"]["actions"]]
            self.add_messages(*self.model.format_observation_messages(message, outputs, self.get_template_vars()))
            raise


def build_agent() -> ResumingAgent:
    config = get_config_from_spec("mini.yaml")
    config["model"]["model_kwargs"] |= {
        "api_base": attempt.model_url(),
        "api_key": attempt.model_token(),
        "timeout": attempt.PATIENCE_SECONDS,
        "max_retries": 0,
    }
    model = get_model(attempt.model(), config["model"] | {"cost_tracking": "ignore_errors"})
    # The gateway keeps the budgets.
    return ResumingAgent(model, WorkspaceEnvironment(), **config["agent"] | {"step_limit": 0, "cost_limit": 0})


def main() -> int:
    attempt.keep_to_chat_completions()
    saved = Path.home() / "messages.json"
    agent = build_agent()
    agent.earlier = json.loads(saved.read_text()) if saved.exists() else None
    try:
        status = agent.run(attempt.prompt())["exit_status"]
    finally:
        saved.write_text(json.dumps([message for message in agent.messages if message["role"] != "exit"], default=str))
    return 0 if status == "Submitted" else attempt.EXIT_STUCK


if __name__ == "__main__":
    sys.exit(main())
