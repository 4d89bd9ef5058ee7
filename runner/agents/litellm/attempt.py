# The scaffold's packages are in its image, where the linter is not.
# mypy: disable-error-code="import-not-found"
"""What portjudge gives a scaffold: the prompt, the model gateway and the workspace's tools."""

import json
import os
import urllib.request
from pathlib import Path
from typing import Any

TASK_FOLDER = "/task"
EXIT_STUCK = 86
# The gateway retries, and the runner keeps the time, so a scaffold must never give up on a call by itself.
PATIENCE_SECONDS = 7 * 24 * 3600


class ToolError(Exception):
    """The workspace refused a call, for a reason that the model can act on."""


def prompt() -> str:
    return Path(os.environ["PORTJUDGE_PROMPT_FILE"]).read_text(encoding="utf-8")


def model() -> str:
    return os.environ["PORTJUDGE_MODEL"]


def model_url() -> str:
    """The gateway's URL, in the form that litellm wants for the model's protocol."""
    return os.environ["ANTHROPIC_BASE_URL" if model().startswith("anthropic/") else "OPENAI_BASE_URL"]


def model_token() -> str:
    return os.environ["PORTJUDGE_MODEL_TOKEN"]


def keep_to_chat_completions() -> None:
    """litellm sends some model names to OpenAI's Responses API, which the gateway does not serve."""
    import litellm.main

    litellm.main.responses_api_bridge_check = lambda model, *_args, **_kwargs: ({}, model)


def call_tool(name: str, **arguments: object) -> dict[str, Any]:
    """Calls a workspace tool and returns its structured result. The endpoint is stateless, so one POST is enough."""
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": name, "arguments": arguments}}
    headers = {
        "Authorization": f"Bearer {os.environ['PORTJUDGE_MCP_TOKEN']}",
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
    }
    request = urllib.request.Request(os.environ["PORTJUDGE_MCP_URL"], json.dumps(message).encode(), headers)
    with urllib.request.urlopen(request) as response:
        result = json.load(response)["result"]
    if result.get("isError"):
        raise ToolError(result["content"][0]["text"])
    return dict(result.get("structuredContent", {}))
