"""A whole scaffold: it offers the workspace's MCP tools to an OpenAI-compatible model until the model stops."""

import json
import os
import urllib.request
from pathlib import Path
from typing import Any


def post(url: str, token: str, body: object) -> Any:
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    with urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers)) as response:
        return json.load(response)


def mcp(method: str, **params: object) -> Any:
    message = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return post(os.environ["PORTJUDGE_MCP_URL"], os.environ["PORTJUDGE_MCP_TOKEN"], message)["result"]


def complete(**request: object) -> Any:
    url = f"{os.environ['PORTJUDGE_MODEL_URL']}/chat/completions"
    return post(url, os.environ["PORTJUDGE_MODEL_TOKEN"], request)["choices"][0]["message"]


def run_tool(name: str, arguments: str) -> str:
    try:
        return str(mcp("tools/call", name=name, arguments=json.loads(arguments))["content"][0]["text"])
    except (ValueError, KeyError):
        return "The arguments must be a JSON object."


def main() -> None:
    functions = [
        {"name": tool["name"], "description": tool["description"], "parameters": tool["inputSchema"]}
        for tool in mcp("tools/list")["tools"]
    ]
    tools = [{"type": "function", "function": function} for function in functions]
    # The command runs again for each round of refinement, and the home folder lasts.
    saved = Path.home() / "messages.json"
    opening = [{"role": "system", "content": os.environ["TINY_SYSTEM_PROMPT"]}]
    messages = json.loads(saved.read_text()) if saved.exists() else opening
    messages.append({"role": "user", "content": Path(os.environ["PORTJUDGE_PROMPT_FILE"]).read_text()})
    while True:
        reply = complete(messages=messages, tools=tools)
        messages.append(reply)
        if not reply.get("tool_calls"):
            break
        for call in reply["tool_calls"]:
            output = run_tool(call["function"]["name"], call["function"]["arguments"])
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": output})
    saved.write_text(json.dumps(messages))


if __name__ == "__main__":
    main()
