"""Rebuilds resources/words/*/guesses-N.txt. See docs/data.md for the packages it reads."""

import argparse
import json
import re
import tarfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordfreq import get_frequency_dict

from qtpuzzles.core.paths import resource
from qtpuzzles.lexicon.bank import load_bank
from qtpuzzles.lexicon.folding import fold
from qtpuzzles.lexicon.wordlists import LENGTHS, guess_file, guesses, read_words

LETTERS = {"en": "a-z", "es": "a-zñáéíóúü", "pt": "a-zçáàâãéêíóôõúü"}
AMENDMENTS = Path(__file__).parent / "guesses"
"""For each language, everyday words that the sources lack, and abbreviations that they hold."""
SCOWL_LEVEL = 80
LONGEST = max(LENGTHS)


class Affix(NamedTuple):
    strip: str
    add: str
    condition: re.Pattern[str]
    flags: str
    """Further affixes that the result may take."""
    combines: bool


class Affixes:
    """As much of a Hunspell .aff file as the two dictionaries use: one-character flags."""

    def __init__(self, path: Path) -> None:
        self.prefixes: dict[str, list[Affix]] = defaultdict(list)
        self.suffixes: dict[str, list[Affix]] = defaultdict(list)
        self.forbidden = None
        combines: dict[tuple[str, str], bool] = {}
        for line in path.read_text(encoding="utf-8-sig").splitlines():
            match line.split():
                case ["FORBIDDENWORD", flag]:
                    self.forbidden = flag
                case ["PFX" | "SFX" as kind, flag, cross, *_] if (kind, flag) not in combines:
                    combines[kind, flag] = cross == "Y"
                case ["PFX" | "SFX" as kind, flag, strip, add, condition, *_]:
                    add, _, flags = add.partition("/")
                    if len(add) <= LONGEST and "-" not in add:
                        pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
                        strip, add = strip.strip("0"), add.strip("0")
                        affix = Affix(strip, add, pattern, flags, combines[kind, flag])
                        (self.prefixes if kind == "PFX" else self.suffixes)[flag].append(affix)

    def forms(self, stem: str, flags: str) -> Iterator[str]:
        bases = [(stem, True), *self._suffixed(stem, flags)]
        yield from (base for base, _ in bases)
        for flag in flags:
            for prefix in self.prefixes.get(flag, ()):
                for base, combines in bases if prefix.combines else bases[:1]:
                    if combines and base.startswith(prefix.strip) and prefix.condition.search(base):
                        yield prefix.add + base.removeprefix(prefix.strip)

    def _suffixed(self, stem: str, flags: str) -> Iterator[tuple[str, bool]]:
        for flag in flags:
            for suffix in self.suffixes.get(flag, ()):
                fits = len(stem) - len(suffix.strip) + len(suffix.add) <= LONGEST
                if fits and stem.endswith(suffix.strip) and suffix.condition.search(stem):
                    form = stem.removesuffix(suffix.strip) + suffix.add
                    yield form, suffix.combines
                    yield from self._suffixed(form, suffix.flags)


def hunspell_words(dictionary: Path) -> set[str]:
    affixes = Affixes(dictionary.with_suffix(".aff"))
    words: set[str] = set()
    forbidden: set[str] = set()
    for line in dictionary.read_text(encoding="utf-8-sig").splitlines()[1:]:
        stem, _, flags = line.strip().partition("/")
        # No affix shortens a stem by more than a few letters.
        if stem.islower() and len(stem) <= LONGEST + 4:
            is_forbidden = affixes.forbidden is not None and affixes.forbidden in flags
            (forbidden if is_forbidden else words).update(affixes.forms(stem, flags))
    return words - forbidden


def scowl_words(folder: Path) -> set[str]:
    files = (path for path in folder.glob("*-words.*") if int(path.suffix[1:]) <= SCOWL_LEVEL)
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)
    return {fold(word).lower() for word in text.split() if word.islower()}


def spanish_words(dictionary: Path, archive: Path) -> set[str]:
    words = hunspell_words(dictionary)
    with tarfile.open(archive) as package:
        index = package.extractfile("package/index.json")
        extra = {word for word in json.load(index) if len(word) <= LONGEST} if index else set()
    # The npm list has no accents: it only fills gaps, in the commonest spelling on record.
    extra -= {fold(word, "es").lower() for word in words}
    commonest = {}
    for word in sorted(frequency := get_frequency_dict("es"), key=lambda w: (frequency[w], w)):
        if re.fullmatch(f"[{LETTERS['es']}]+", word):
            commonest[fold(word, "es").lower()] = word
    return words | {commonest.get(word, word) for word in extra}


def amended(language: str, words: set[str]) -> set[str]:
    added, abbreviations = (
        set((AMENDMENTS / f"{language}-{name}.txt").read_text(encoding="utf-8").split())
        for name in ("added", "abbreviations")
    )
    # A word that was ever an answer stays a guess.
    answers = (*read_words(language, "answers.txt"), *read_words(language, "daily.txt"))
    clued = {e.word for e in load_bank(language).values() if e.word.islower() and not e.glue}
    if language == "en":
        clued = {fold(word).lower() for word in clued if " " not in word}
    return (words - abbreviations) | added | clued | {word.lower() for word in answers}


def write_lists(language: str, words: set[str]) -> None:
    frequency = get_frequency_dict(language)
    for length in LENGTHS:
        chosen = sorted(
            filter(re.compile(f"[{LETTERS[language]}]{{{length}}}").fullmatch, words),
            key=lambda word: (fold(word, language), -frequency.get(word, 0), word),
        )
        path = resource("words", language, guess_file(length))
        path.write_text("\n".join(chosen) + "\n", encoding="utf-8", newline="\n")
        print(f"{language} {length}: {len(chosen)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "spanish_archive",
        type=Path,
        nargs="?",
        help="an-array-of-spanish-words-2.0.0.tgz; without it, the present lists are amended",
    )
    parser.add_argument("--hunspell", type=Path, default=Path("/usr/share/hunspell"))
    parser.add_argument("--scowl", type=Path, default=Path("/usr/share/dict/scowl"))
    args = parser.parse_args()
    # Every source is read before any list is replaced.
    if args.spanish_archive:
        sources = {
            "en": scowl_words(args.scowl),
            "es": spanish_words(args.hunspell / "es_ES.dic", args.spanish_archive),
            "pt": hunspell_words(args.hunspell / "pt_BR.dic"),
        }
    else:
        sources = {
            language: {word.lower() for length in LENGTHS for word in guesses(language, length)}
            for language in LETTERS
        }
    if not sources["en"]:
        parser.error(f"{args.scowl} holds no SCOWL lists")
    for language, words in sources.items():
        write_lists(language, amended(language, words))


if __name__ == "__main__":
    main()
