# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

import base58
from inputs import payload, replace_one

VISIBLE = [
    {"args": ["seal", "bitcoin", "00010966776006953d5567439e5e39f86a0d273bee"]},
    {"args": ["open", "bitcoin", "3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy"]},
    {"args": ["open", "ripple", "rHb9CJAWyB4rj91VRWn96DkukG4bwdtyTh"]},
    {"args": ["open", "bitcoin", "3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLz"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["seal", "bitcoin", ""]}
    yield {"args": ["seal", "ripple", "0000"]}
    for text in ["3QJmnh", "", "11", "1Wh4bh"]:
        yield {"args": ["open", "bitcoin", text]}
    while True:
        name, alphabet = rng.choice([("bitcoin", base58.BITCOIN_ALPHABET), ("ripple", base58.RIPPLE_ALPHABET)])
        data = rng.choice([payload(rng, 70), bytes([rng.choice([0, 5, 111, 128])]) + rng.randbytes(20)])
        if rng.random() < 0.4:
            yield {"args": ["seal", name, data.hex()]}
            continue
        text = base58.b58encode_check(data, alphabet).decode()
        if rng.random() < 0.22:
            text = replace_one(rng, text, "0OIlabcXYZ789")
        yield {"args": ["open", name, text]}
