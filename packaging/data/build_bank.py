"""Add words to a clue bank, fill in syllables and rarity, sort it and report its faults.

    python packaging/build_bank.py LANG [DRAFT...]

A draft line is ``word|topic|definition|quiz``; the quiz clue is optional, and the topic may be
its first letter (``n`` for current affairs). It replaces any entry for the same word.
Needs the ``data`` extra.
"""

import argparse
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import wordfreq

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.bank import COLUMNS, TOPICS, BankWord, parse_bank
from qtpuzzles.lexicon.bank_rules import bank_faults
from qtpuzzles.lexicon.folding import fold

COMMON_RANK = 10_000
NORMAL_RANK = 30_000
TOPIC_NAMES = {
    **dict(zip("eshtocgn", TOPICS, strict=True)),
    **{topic: topic for topic in TOPICS},
}


def syllables_of(word: str, language: str) -> tuple[str, ...]:
    if language == "es":
        import silabeador

        return tuple(silabeador.syllabify(word, exceptions=0))
    if language == "pt":
        import silabificador

        return tuple(silabificador.syllabify(word))
    return ()


def read_draft(path: Path) -> Iterator[BankWord]:
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8"))
    for number, line in enumerate(text.splitlines(), start=1):
        fields = [field.strip() for field in line.split("|")]
        if len(fields) in (3, 4) and fields[1] in TOPIC_NAMES and fields[2]:
            word, topic, definition, quiz = [*fields, ""][:4]
            yield BankWord(word, (), "", TOPIC_NAMES[topic], definition, quiz)
        elif line.strip():
            print(f"{path}:{number}: skipped, not word|topic|definition|quiz: {line}")


def completed(entry: BankWord, language: str, ranks: dict[str, int]) -> BankWord:
    word = entry.word.lower()
    rank = ranks.get(word, NORMAL_RANK)
    rarity = "common" if rank < COMMON_RANK else "normal" if rank < NORMAL_RANK else "rare"
    spelled = "".join(entry.syllables) == word
    return entry._replace(
        rarity=rarity, syllables=entry.syllables if spelled else syllables_of(word, language)
    )


def print_counts(entries: list[BankWord]) -> None:
    print(f"{len(entries)} words, {sum(bool(entry.quiz) for entry in entries)} with a quiz clue")
    for name, values in (
        ("letters", [f"{len(entry.word):2}" for entry in entries]),
        ("syllables", [str(len(entry.syllables)) for entry in entries]),
        ("rarity", [entry.rarity for entry in entries]),
        ("topic", [entry.topic for entry in entries]),
    ):
        print(name, dict(sorted(Counter(values).items())))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("drafts", nargs="*", type=Path)
    args = parser.parse_args()
    language, path = args.language, resource("banks", f"{args.language}.tsv")

    bank = parse_bank(path.read_text(encoding="utf-8"), language) if path.exists() else {}
    for draft in args.drafts:
        for entry in read_draft(draft):
            key = fold(entry.word, language)
            bank[key] = entry._replace(syllables=bank[key].syllables) if key in bank else entry
    ranks = {word: rank for rank, word in enumerate(wordfreq.top_n_list(language, NORMAL_RANK))}
    bank = {key: completed(bank[key], language, ranks) for key in sorted(bank)}

    rows = [COLUMNS, *((e.word, "-".join(e.syllables), *e[2:]) for e in bank.values())]
    lines = ("\t".join(row).rstrip("\t") + "\n" for row in rows)
    path.write_text("".join(lines), encoding="utf-8", newline="\n")
    faults = list(bank_faults(bank, language))
    print(*faults, sep="\n")
    print_counts(list(bank.values()))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
