# The scaffold's packages are in its image, where the linter is not.
# mypy: disable-error-code="import-not-found, misc, no-any-return"
"""OpenHands' own terminal session and executor, on the workspace's terminal in place of a local one."""

import sys
import threading
from typing import Any

import attempt
from openhands.sdk.conversation import LocalConversation
from openhands.tools.terminal import TerminalAction, TerminalObservation, impl
from openhands.tools.terminal.terminal.subprocess_terminal import SubprocessTerminal
from openhands.tools.terminal.terminal.terminal_session import TerminalSession

PROMPT_WAIT_SECONDS = 60


class RemoteTerminal(SubprocessTerminal):
    """Keeps the stock handling of keys and of the screen. Only the bytes travel another way."""

    # The workspace takes input of any length at once, so a long command needs no pacing.
    _MULTILINE_THRESHOLD = sys.maxsize
    is_open = False
    max_seconds = 0.0

    def exchange(self, **arguments: object) -> None:
        result = attempt.call_tool("terminal", **{"waitSeconds": 0, **arguments})
        self.is_open, self.max_seconds = result["isOpen"], result["maxSeconds"]
        with self.output_lock:
            self._add_text_to_buffer(result["output"])

    def initialize(self) -> None:
        self._initialized = True
        self.exchange(reset=True, waitSeconds=PROMPT_WAIT_SECONDS)
        # The session reads each command's exit code and folder from this prompt.
        self.send_keys(f"set +H; PS2=; PROMPT_COMMAND='PS1=\"{self.PS1}\"'")
        for _ in range(PROMPT_WAIT_SECONDS):
            self.exchange(waitSeconds=1)
            if not self.is_running():
                break
        self.clear_screen()

    def _write_pty(self, data: bytes) -> None:
        if self.is_open:
            self.exchange(input=data.decode("utf-8", "replace"))

    def read_screen(self) -> str:
        if self.is_open:
            self.exchange()
        return super().read_screen()

    def is_running(self) -> bool:
        return self.is_open and not self.read_screen().rstrip().endswith(self.PS1.split()[-1])

    def interrupt(self) -> bool:
        self.send_keys("C-c")
        return True

    def close(self) -> None:
        self._closed = True


def open_session(work_dir: str, **_options: Any) -> TerminalSession:
    return TerminalSession(RemoteTerminal(work_dir))


class WorkspaceTerminal(impl.TerminalExecutor):
    """A call returns at the command time limit at the latest. The command runs on, as after any other time-out."""

    def __init__(self) -> None:
        impl.create_terminal_session = open_session
        super().__init__(attempt.TASK_FOLDER, terminal_type="subprocess")

    def __call__(self, action: TerminalAction, conversation: LocalConversation | None = None) -> TerminalObservation:
        terminal = self.session.terminal
        if not terminal.is_open:
            # The stock executor starts another shell in place of a closed one.
            self.session.close()
        # A time-out that is set from the start would turn off the stock one for a command that has gone silent.
        limited = action.model_copy()
        timer = threading.Timer(terminal.max_seconds, object.__setattr__, (limited, "timeout", terminal.max_seconds))
        timer.start()
        try:
            return super().__call__(limited, conversation)
        except attempt.ToolError as error:
            return TerminalObservation.from_text(str(error), is_error=True, command=action.command)
        finally:
            timer.cancel()
