"""Edit a clue bank from drafts, fill in syllables and rarity, sort it and report its faults.

    python packaging/data/build_bank.py LANG [DRAFT...]

A draft line is an answer and then any of these, with ``|`` between them:

    p:TEXT  s:TEXT  y:TEXT    a plain, sideways or sly clue; pq:, sq: or yq: if it is a quiz clue
    s>START                   give the clue that starts so this level (p, s, y, pq, sq or yq)
    -START                    drop the clue that starts so; a bare - drops the answer
    @TOPIC                    its topic, or the first letter of one (n for current affairs)
    =60                       its score
    glue, noglue              whether it is glue

Needs the ``data`` extra.
"""

import argparse
import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from qtpuzzles.core.languages import LANGUAGES
from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.bank import (
    CLUE_LEVELS,
    ORDINARY_SCORE,
    PLAIN,
    TOPICS,
    BankClue,
    BankWord,
    bank_text,
    parse_bank,
)
from qtpuzzles.lexicon.bank_rules import bank_faults, missing_clues
from qtpuzzles.lexicon.folding import folded_letters

COMMON_RANK = 10_000
NORMAL_RANK = 30_000
GLUE_SCORE = 30
TOPIC_NAMES = {
    **dict(zip("eshtocgn", TOPICS, strict=True)),
    **{topic: topic for topic in TOPICS},
}
LEVEL_NAMES = dict(zip("psy", CLUE_LEVELS, strict=True))


def syllables_of(word: str, language: str) -> tuple[str, ...]:
    if language == "es":
        import silabeador

        return tuple(silabeador.syllabify(word, exceptions=0))
    if language == "pt":
        import silabificador

        return tuple(silabificador.syllabify(word))
    return ()


def without(clues: list[BankClue], start: str) -> tuple[BankClue, list[BankClue]]:
    """The one clue that starts so, and the others."""
    found = [clue for clue in clues if clue.text == start]
    found = found or [clue for clue in clues if clue.text.startswith(start)]
    if len(found) != 1:
        raise ValueError(f"{len(found)} clues start with {start}")
    return found[0], [clue for clue in clues if clue != found[0]]


def edited(entry: BankWord, field: str) -> BankWord:
    clues = entry.clues if entry.written_clues else []
    if match := re.fullmatch(r"([psy])(q?)([:>]) *(.+)", field):
        level, quiz, sign, text = match.groups()
        text = without(clues, text)[0].text if sign == ">" else text
        clue = BankClue(text, LEVEL_NAMES[level], "quiz" if quiz else "definition")
        return entry.with_clues([*(other for other in clues if other.text != text), clue])
    if field.startswith("-"):
        return entry.with_clues(without(clues, field[1:])[1])
    if field.startswith("@") and field[1:] in TOPIC_NAMES:
        return entry._replace(topic=TOPIC_NAMES[field[1:]])
    if re.fullmatch(r"=\d+", field):
        return entry._replace(score=int(field[1:]))
    if field == "glue":
        return entry._replace(glue=True, score=min(entry.score, GLUE_SCORE))
    if field == "noglue":
        return entry._replace(glue=False)
    raise ValueError(f"cannot read {field}")


def apply_draft(bank: dict[str, BankWord], path: Path, language: str) -> Iterator[str]:
    """Edits the bank, and yields what it had to skip."""
    text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8"))
    for number, line in enumerate(text.splitlines(), start=1):
        word, *fields = (field.strip() for field in line.split("|"))
        if not (key := folded_letters(word, language)):
            continue
        if fields == ["-"]:
            bank.pop(key, None)
            continue
        entry = bank.get(key) or BankWord(word, (), "normal", TOPICS[0], ORDINARY_SCORE, False, "")
        if entry.word.lower() != word.lower():
            yield f"{path.name}:{number}: {word} is skipped, as the bank has {entry.word}"
            continue
        for field in filter(None, fields):
            try:
                entry = edited(entry, field)
            except ValueError as error:
                yield f"{path.name}:{number}: {word}: {error}"
        if entry.written_clues.startswith(PLAIN):
            bank[key] = entry
        else:
            yield f"{path.name}:{number}: {word} is skipped, as it would have no plain clue"


def completed(bank: dict[str, BankWord], language: str) -> dict[str, BankWord]:
    import wordfreq

    ranks = {word: rank for rank, word in enumerate(wordfreq.top_n_list(language, NORMAL_RANK))}

    def complete(entry: BankWord) -> BankWord:
        word = entry.word.lower()
        # Frequency lists hold no phrases, and only familiar ones are taken.
        rank = COMMON_RANK if entry.is_phrase else ranks.get(word, NORMAL_RANK)
        rarity = "common" if rank < COMMON_RANK else "normal" if rank < NORMAL_RANK else "rare"
        if entry.glue or not word.isalpha():
            entry = entry._replace(syllables=())
        elif "".join(entry.syllables) != word:
            entry = entry._replace(syllables=syllables_of(word, language))
        return entry._replace(rarity=rarity)

    return {key: complete(bank[key]) for key in sorted(bank)}


def print_counts(bank: dict[str, BankWord]) -> None:
    entries = bank.values()
    clues = [clue for entry in entries for clue in entry.clues]
    phrases, glue = sum(e.is_phrase for e in entries), sum(e.glue for e in entries)
    print(f"{len(bank)} answers, {phrases} phrases, {glue} glue, {len(clues)} clues")
    for name, values in (
        ("level", [clue.level for clue in clues]),
        ("kind", [clue.kind for clue in clues]),
        ("letters", [len(key) for key in bank]),
        ("rarity", [entry.rarity for entry in entries]),
        ("topic", [entry.topic for entry in entries]),
    ):
        print(name, dict(sorted(Counter(values).items())))


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("drafts", nargs="*", type=Path)
    args = parser.parse_args()
    language, path = args.language, resource("banks", f"{args.language}.tsv")

    bank = parse_bank(path.read_text(encoding="utf-8"), language) if path.exists() else {}
    faults = [fault for draft in args.drafts for fault in apply_draft(bank, draft, language)]
    bank = completed(bank, language)
    path.write_text(bank_text(bank.values()), encoding="utf-8", newline="\n")
    faults += bank_faults(bank, language)
    faults += (f"{e.word} {gap}" for e in bank.values() for gap in missing_clues(e, language))
    print(*faults, sep="\n")
    print_counts(bank)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
