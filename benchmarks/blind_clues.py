"""The blind check of a clue bank.

    python -m benchmarks.blind_clues LANG SEED            the questions, for a reader
    python -m benchmarks.blind_clues LANG SEED ANSWERS    the mark for the reader's answers

The reader sees only each clue, the length and the first letter, and writes ``NUMBER WORD`` a line.
"""

import argparse
from pathlib import Path

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.seeds import Dice
from qtpuzzles.lexicon.bank import load_bank
from qtpuzzles.lexicon.folding import fold

SAMPLE = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("seed", type=int)
    parser.add_argument("answers", type=Path, nargs="?")
    args = parser.parse_args()
    bank = load_bank(args.language).items()
    clues = [(key, clue.text) for key, word in bank for clue in word.clues]
    sample = dict(enumerate(Dice("blind", args.seed).shuffled(clues)[:SAMPLE], start=1))
    if not args.answers:
        for number, (key, clue) in sample.items():
            print(f"{number} [{key[0]}, {len(key)}] {clue}")
        return
    lines = (line.split() for line in args.answers.read_text(encoding="utf-8").splitlines())
    named = {int(line[0]): fold("".join(line[1:]), args.language) for line in lines if line}
    missed = [number for number, (key, _) in sample.items() if named.get(number) != key]
    for number in missed:
        print(f"{number} {sample[number][0]}, not {named.get(number)}: {sample[number][1]}")
    print(f"{SAMPLE - len(missed)} of {SAMPLE} named")


if __name__ == "__main__":
    main()
