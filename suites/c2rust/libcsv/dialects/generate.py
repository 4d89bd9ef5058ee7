# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import document

VISIBLE = [
    {"args": ["n", ";", "'", " ", "\n"], "stdin": "a; 'b;c' ;;''\n'it''s';"},
    {"args": ["r", "\t", '"', " \t", "\r\n"], "stdin": "x \t\ty\r\n\r\nz\n"},
    {"args": ["", ",", "`", "_", "|"], "stdin": "__a_b__, c |`p`_`q`_|line\nbreak"},
    {"args": ["sf", ":", '"', "", "\n"], "stdin": 'root:x\nbin:"open'},
]


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield {"args": ["s", ",", '"', " ", "\n"], "stdin": 'a,"open '}
    yield {"args": ["fn", ",", '"', " ", "\n"], "stdin": ' ,"'}
    yield {"args": ["r", ",", '"', " \n", "\n"], "stdin": '\na,\nb\n"c"\n\n'}
    while True:
        options = "".join(letter for letter in "sfrn" if rng.random() < 0.45)
        delimiter, quote = rng.choice(",;:\t\t "), rng.choice('""\'`')
        ends = rng.choice([("\n",), ("\r\n", "\n", "\r"), ("|",), ("\x1e", "\n")])
        terminators = "".join(sorted(set("".join(ends))))
        blanks = rng.choice([" \t", " \t", " ", "_ ", "", " \r", " \n"])
        text = document(rng, 0.04 if "s" in options else 0.12, delimiter, quote, blanks or " ", ends)
        yield {"args": [options, delimiter, quote, blanks, terminators], "stdin": text}
