# portjudge benchmark data; do not train on it. Canary 490b597c-d224-4b3e-bac2-430a4901f325
import random
from collections.abc import Iterator

from inputs import case, sequence

# A step is the number of literals, the offset and the length of one sequence.
Step = tuple[int, int, int]

VISIBLE = [
    case(["whole", 100, ""], sequence(b"abc", 3, 9) + sequence(b" and so on")),
    case(["whole", 100, "hello, "], sequence(b"", 7, 21) + sequence(b"is anybody out there?")),
    case(["prefix", 12, ""], sequence(b"wait.", 1, 300) + sequence(b"finished")),
    case(["whole", 100, "ab"], sequence(b"cd", 5, 4) + sequence(b"too far back")),
]


def noise(rng: random.Random, size: int) -> bytes:
    return bytes(rng.choices(range(0x21, 0x7F), k=size))


def built(rng: random.Random, steps: list[Step], tail: int) -> tuple[bytes, int]:
    """A block with random literals, and the length of its content."""
    packed = b"".join(sequence(noise(rng, literals), offset, length) for literals, offset, length in steps)
    return packed + sequence(noise(rng, tail)), sum(literals + length for literals, _, length in steps) + tail


def random_steps(rng: random.Random, known: int, count: int) -> list[Step]:
    """Matches at the edges of the lengths' encoding, of short offsets and of the dictionary."""
    steps, size = [], 0
    for _ in range(count):
        literals = rng.choice([0, 1, 2, 7, 8, 9, 13, 14, 15, 16, 17, 32, 33]) or int(size + known == 0)
        size += literals
        length = rng.choice([4, 5, 8, 9, 12, 16, 17, 18, 19, 20, rng.randint(4, 80)])
        offsets = [
            rng.randint(1, 9),
            rng.randint(1, 33),
            size,
            size + 1,
            size + length + rng.randint(-1, 1),
            size + known,
        ]
        steps.append((literals, min(max(1, rng.choice(offsets)), size + known), length))
        size += length
    return steps


def edges(rng: random.Random) -> Iterator[dict[str, object]]:
    yield case(["whole", 10, ""], b"")
    yield case(["prefix", 0, ""], sequence(b"abc"))
    for limit, content in [(10, b""), (0, b""), (0, b"a"), (1, b"a"), (15, noise(rng, 15)), (270, noise(rng, 270))]:
        yield case(["whole", limit, ""], sequence(content))
    for steps in [
        [(offset, offset, length) for offset in range(1, 19) for length in (4, 9, 18, 19, 37)],
        [(count, count, count + 4) for count in (14, 15, 16, 269, 270, 271, 525)],
    ]:
        packed, size = built(rng, steps, 12)
        yield case(["whole", size, ""], packed)
    # The library copies in another way within 64 bytes of the limit.
    for offset in range(1, 10):
        packed, size = built(rng, [(9, offset, 19), (0, offset + 7, 5), (9, offset, 13)], 5)
        yield case(["whole", size, "d" * (offset % 2)], packed)
    # These end in the extension of a literal count, in an offset, before or in the extension of a length, or after a match.
    head, size = built(rng, [(20, 9, 20)], 0)
    last = sequence(noise(rng, 15), 7, 300)
    for kept in (1, 18, 19, 20, 21):
        yield case(["whole", size + rng.choice([315, 900]), ""], head[:-1] + last[:kept])
    yield case(["whole", 8192, ""], b"\xf0" + b"\xff" * 20)
    for count in (1, 12):
        packed, size = built(rng, [(3, 8, 5), *[(20, 9, 20)] * (count - 1), (4, 2, 7)], 5)
        yield case(["whole", size - 1, "known"], packed)
        yield case(["whole", size, "four"], packed)


def match_edges(rng: random.Random) -> Iterator[dict[str, object]]:
    """Each kind of match at the very end of the output, with or without a long stretch before it."""
    dictionary = noise(rng, 30).decode()
    for before in ([], [(40, 33, 40)]):
        written = built(rng, before, 6)[1]
        # These lie in the dictionary, end with it, run on from it, overlap themselves, or just fail to.
        for offset, length in [(written + 30, 29), (written + 9, 9), (written + 4, 5 + written), (5, 7), (6, 30)]:
            packed, size = built(rng, [*before, (6, offset, length)], 5)
            yield case(["whole", size, dictionary], packed)
            yield case(["prefix", size - rng.choice([5, 6, 8]), dictionary], packed)
        for length, slack in [(4, 30), (19, 500)]:
            packed, size = built(rng, [*before, (6, written + 31, length)], 20)
            yield case(["whole", size + slack, dictionary], packed)
    # The limit falls at each end of a run of literals, and a short offset follows the longest literals with no extension.
    packed, size = built(rng, [(14, 8, 18), (14, 7, 18), (14, 8, 18), (1, 1, 4), (0, 9, 8)], 5)
    for limit in (1, 14, 15, 31, 32, 33, 63, 64, size - 1):
        yield case(["prefix", limit, ""], packed)


def cases(rng: random.Random) -> Iterator[dict[str, object]]:
    yield from edges(rng)
    yield from match_edges(rng)
    while True:
        dictionary = noise(rng, rng.choice([0, rng.randint(1, 40), rng.randint(1, 120)])).decode()
        steps = random_steps(rng, len(dictionary), rng.choice([1, 2, 3, 5, 8, 20]))
        flaw = rng.choice(["far", "cut", "room"]) if rng.random() < 0.17 else ""
        if flaw == "far":
            at = rng.randrange(len(steps))
            literals, _, length = steps[at]
            steps[at] = (literals, len(dictionary) + built(rng, steps[:at], literals)[1] + 1, length)
        packed, size = built(rng, steps, max(12 - steps[-1][2], rng.choice([5, 5, 6, 12, 14, 15, 16, 40])))
        if not flaw and rng.random() < 0.45:
            yield case(["prefix", rng.choice([rng.randint(0, size), size + rng.randint(-12, 2)]), dictionary], packed)
        else:
            limit = size + (
                -rng.choice([1, 1, rng.randint(1, size)]) if flaw == "room" else rng.choice([0, 0, 1, 30, 500])
            )
            yield case(["whole", limit, dictionary], packed[: -rng.randint(1, 5)] if flaw == "cut" else packed)
