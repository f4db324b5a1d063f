import hashlib
import random

from qtpuzzles.core.languages import best_language
from qtpuzzles.core.seeds import Dice, digest


def test_dice_rest_only_on_sha256_and_random():
    number = int(hashlib.sha256(b"colors\x1f7").hexdigest()[:16], 16)
    assert digest("colors", 7) == number
    reference, dice = random.Random(number), Dice("colors", 7)
    assert [dice.below(9) for _ in range(20)] == [int(reference.random() * 9) for _ in range(20)]


def test_the_first_language_that_is_spoken_wins():
    assert best_language(["fr_FR.UTF-8", "pt-BR", "es"]) == "pt"
    assert best_language(["C.UTF-8"]) == "en"
