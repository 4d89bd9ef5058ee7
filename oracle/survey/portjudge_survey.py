"""A node of the symbol graph. survey.ts documents the fields."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]

MAX_LITERALS = 60
MAX_LITERAL_LENGTH = 40


@dataclass
class Definition:
    id: str
    kind: str
    file: str
    first: int
    last: int
    source: str
    signature: str = ""
    doc: str = ""
    uses: list[str] = field(default_factory=list)
    outside: list[str] = field(default_factory=list)
    raises: list[str] = field(default_factory=list)
    literals: list[str | float] = field(default_factory=list)
    decisions: int = 0
    result: str = "computed"
    forwards: str | None = None

    def note_literal(self, value: object) -> None:
        is_text = isinstance(value, str) and 0 < len(value) <= MAX_LITERAL_LENGTH and value.isprintable()
        is_number = isinstance(value, (int, float)) and not isinstance(value, bool) and abs(value) < 2**53
        if (is_text or is_number) and value not in self.literals and len(self.literals) < MAX_LITERALS:
            assert isinstance(value, (str, int, float))
            self.literals.append(value)
