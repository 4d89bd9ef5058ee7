"""Input makers shared by the qrencode generators."""

import base64
import random
import string

ALPHABETS = {
    "n": string.digits,
    "a": string.digits + string.ascii_uppercase + " $%*+-./:",
    "b": string.ascii_lowercase + "?&=_@#,!",
}


def case(args: list[object], data: bytes) -> dict[str, object]:
    return {"args": [str(arg) for arg in args], "stdinBase64": base64.b64encode(data).decode()}


def run(rng: random.Random, mode: str, longest: int) -> str:
    return "".join(rng.choices(ALPHABETS[mode], k=rng.randint(1, longest)))
