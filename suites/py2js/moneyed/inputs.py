import random


def amount(rng: random.Random, digits: int = 8) -> str:
    """A plain decimal number, with more than its share of ties and trailing zeros."""
    whole = rng.randrange(10 ** rng.randint(0, digits))
    fraction = "".join(rng.choices("01234567890059", k=rng.choice([0, 1, 2, 2, 3, 4])))
    if fraction and rng.random() < 0.25:
        fraction = fraction[:-1] + "5"
    return f"{rng.choice(['', '', '-'])}{whole}{'.' if fraction else ''}{fraction}"
