# The scaffold's packages are in its image, where the linter is not.
# mypy: disable-error-code="import-not-found, misc, no-any-return"
"""OpenHands' own terminal and file editor, with executors that act on the workspace."""

import base64
import os
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import attempt
from openhands.sdk.conversation import LocalConversation
from openhands.sdk.conversation.state import ConversationState
from openhands.sdk.tool import ToolExecutor, register_tool
from openhands.tools.file_editor import FileEditorAction, FileEditorExecutor, FileEditorObservation, FileEditorTool
from openhands.tools.terminal import TerminalTool
from openhands_terminal import WorkspaceTerminal


def fetch(path: str, copy: Path) -> bytes | None:
    """Makes `copy` what `path` is in the workspace: a file, a folder with its names, or nothing."""
    if copy.is_dir():
        shutil.rmtree(copy)
    for stale in (copy, *copy.parents):
        if stale.is_file():
            stale.unlink()
    copy.parent.mkdir(parents=True, exist_ok=True)
    found = attempt.call_tool("read", path=path, raw=True)
    if found["kind"] == "file":
        data = base64.b64decode(found["base64"])
        copy.write_bytes(data)
        return data
    if found["kind"] == "folder":
        copy.mkdir()
        for name in sorted(found["entries"]):
            if name.endswith("/"):
                (copy / name).mkdir(parents=True, exist_ok=True)
            else:
                (copy / name).touch()
    return None


class WorkspaceEditor(ToolExecutor[FileEditorAction, FileEditorObservation]):
    """The stock editor needs a disk, so it works on a copy of the path, which is sent back if it changed."""

    def __init__(self) -> None:
        self.mirror = str(Path.home() / "mirror")
        self.stock = FileEditorExecutor(workspace_root=attempt.TASK_FOLDER)

    def __call__(
        self, action: FileEditorAction, conversation: LocalConversation | None = None
    ) -> FileEditorObservation:
        if not os.path.isabs(action.path):
            return self.stock(action)
        path = os.path.normpath(action.path)
        copy = Path(self.mirror + path)
        try:
            before = fetch(path, copy)
            observation = self.stock(action.model_copy(update={"path": str(copy)}))
            if copy.is_file() and (after := copy.read_bytes()) != before:
                attempt.call_tool("write", path=path, content=base64.b64encode(after).decode(), base64=True)
        except (attempt.ToolError, OSError, ValueError) as error:
            observation = FileEditorObservation.from_text(str(error), is_error=True, command=action.command)
        return FileEditorObservation.model_validate_json(observation.model_dump_json().replace(self.mirror, ""))


class WorkspaceTerminalTool(TerminalTool):
    @classmethod
    def create(cls, conv_state: ConversationState, *_args: Any, **_kwargs: Any) -> Sequence[TerminalTool]:
        return TerminalTool.create(conv_state, executor=WorkspaceTerminal())


class WorkspaceEditorTool(FileEditorTool):
    @classmethod
    def create(cls, conv_state: ConversationState) -> Sequence[FileEditorTool]:
        return [tool.set_executor(WorkspaceEditor()) for tool in FileEditorTool.create(conv_state)]


def register() -> None:
    """Takes over the stock tools' names."""
    register_tool(TerminalTool.name, WorkspaceTerminalTool)
    register_tool(FileEditorTool.name, WorkspaceEditorTool)
