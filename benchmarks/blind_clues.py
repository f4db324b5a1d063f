"""The two checks of a clue bank, each on a random sample with as many clues of every level.

    python -m benchmarks.blind_clues LANG SEED              the questions, for a blind reader
    python -m benchmarks.blind_clues LANG SEED ANSWERS      the mark for that reader's answers
    python -m benchmarks.blind_clues LANG SEED --open       the answers too, for a second reader

The blind reader sees each clue, the length and every third letter, but not the level, and writes
``NUMBER ANSWER`` a line.
"""

import argparse
from pathlib import Path

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.seeds import Dice
from qtpuzzles.lexicon.bank import CLUE_LEVELS, BankClue, load_bank
from qtpuzzles.lexicon.folding import folded_letters

EACH_LEVEL = 100


def sample_of(language: str, seed: int) -> dict[int, tuple[str, BankClue]]:
    dice = Dice("blind", seed)
    clues = dice.shuffled(
        (key, clue) for key, word in load_bank(language).items() for clue in word.clues
    )
    by_level = ([each for each in clues if each[1].level == level] for level in CLUE_LEVELS)
    chosen = [each for same in by_level for each in same[:EACH_LEVEL]]
    return dict(enumerate(dice.shuffled(chosen), start=1))


def masked(key: str) -> str:
    """With the third letter, the sixth and so on."""
    return "".join("." if place % 3 else letter for place, letter in enumerate(key, start=1))


def mark(sample: dict[int, tuple[str, BankClue]], answers: str, language: str) -> None:
    lines = (line.split() for line in answers.splitlines())
    named = {int(line[0]): folded_letters("".join(line[1:]), language) for line in lines if line}
    missed = {number: each for number, each in sample.items() if named.get(number) != each[0]}
    for number, (key, clue) in missed.items():
        print(f"{number} {clue.level} {key}, not {named.get(number)}: {clue.text}")
    for level in CLUE_LEVELS:
        misses = sum(clue.level == level for _, clue in missed.values())
        print(f"{level}: {EACH_LEVEL - misses} of {EACH_LEVEL} named")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("seed", type=int)
    parser.add_argument("answers", type=Path, nargs="?")
    parser.add_argument("--open", action="store_true")
    args = parser.parse_args()
    sample, bank = sample_of(args.language, args.seed), load_bank(args.language)
    if args.answers:
        mark(sample, args.answers.read_text(encoding="utf-8"), args.language)
        return
    for number, (key, clue) in sample.items():
        shown = f"{bank[key].word}, {clue.level}" if args.open else f"{masked(key)} {len(key)}"
        print(f"{number} [{shown}] {clue.text}")


if __name__ == "__main__":
    main()
