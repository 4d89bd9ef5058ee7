# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
import string
from collections.abc import Iterator

from inputs import text
from pbkdf2 import crypt

VISIBLE = [
    {"args": ["secret", "XXXXXXXX"]},
    {"args": ["secret", "a./Z", "26"]},
    {"args": ["secret", crypt("secret", "pepper", 13), "99"]},
    {"args": ["secret", "two words"]},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    for setting in ["", "$p5k2$190$abc$", "$p5k2$0$abc$", "$p5k2$A$a-c$x", "$p5k2$a$abc", "$p5k2$$$x$y", "sél!"]:
        yield {"args": ["pw", setting]}
    yield {"args": ["pw", "abc", "0"]}
    while True:
        password = text(rng)
        salt = "".join(rng.choices(string.ascii_letters + string.digits + "./", k=rng.randint(1, 12)))
        count = rng.choice([400, rng.randint(1, 40), rng.randint(10, 300)])
        rest = rng.choice([[], [str(count)], [str(count)]])
        roll = rng.random()
        if roll < 0.05:
            setting = salt + rng.choice("$_- !") + "x"
        elif roll < 0.08:
            setting = f"$p5k2$0{count:x}${salt}$"
        elif roll < 0.55:
            setting = crypt(rng.choice([password, password, "other"]), salt, rng.choice([400, rng.randint(1, 300)]))
        else:
            setting = salt
        yield {"args": [password, setting, *rest]}
