"""Words of one length, indexed so that a set of them is the bits of one number."""

from collections.abc import Sequence

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÑÇ"
FIELD = 32
"""The bits that one position takes in a number that holds a set of letters for each."""
ANY_LETTER = (1 << len(LETTERS)) - 1

_CODES = bytes.maketrans(LETTERS.encode("latin-1"), bytes(range(len(LETTERS))))
_DIGITS = [bytes(b"01"[code >> place & 1] for code in range(256)) for place in range(5)]
"""For each binary place, from a letter's code to its digit there."""
_BYTES = [bytes(1 << code >> 8 * place & 255 for code in range(256)) for place in range(FIELD // 8)]
"""For each byte of a FIELD, from a letter's code to that byte."""
_WORDS_WORTH_A_COLUMN = 10


def _column(codes: bytes) -> list[int]:
    """For each letter, the words that have it: all of them, halved by each digit of its code."""
    groups = [(1 << len(codes)) - 1]
    for digits in _DIGITS:
        ones = int(codes[::-1].translate(digits) or b"0", 2)
        groups = [words & ~ones for words in groups] + [words & ones for words in groups]
    return groups


class WordIndex:
    def __init__(self, length: int, words: Sequence[str]) -> None:
        """The words are spelled in LETTERS alone."""
        self.length = length
        self.words = words
        self.everything = (1 << len(words)) - 1
        self.codes = "".join(words).encode("latin-1").translate(_CODES)
        self.columns = [_column(self.codes[position::length]) for position in range(length)]
        """For each position and each of LETTERS, the words that have it there."""
        fields, size = bytearray(len(self.codes) * len(_BYTES)), length * len(_BYTES)
        for place, table in enumerate(_BYTES):
            fields[place :: len(_BYTES)] = self.codes.translate(table)
        self.spelled = tuple(
            int.from_bytes(fields[start : start + size], "little")
            for start in range(0, len(fields), size)
        )
        """Each word as a FIELD a position, with the bit of its letter set."""
        self._letters = [
            (1 << position * FIELD + code, having)
            for position, column in enumerate(self.columns)
            for code, having in enumerate(column)
            if having
        ]

    def letters_of(self, words: int, count: int) -> int:
        """Those that so many words have, a FIELD a position. It asks the words or the letters."""
        letters = 0
        if count < _WORDS_WORTH_A_COLUMN * self.length:
            spelled = self.spelled
            while words:
                word = words.bit_length() - 1
                letters |= spelled[word]
                words ^= 1 << word
            return letters
        return sum([bit for bit, having in self._letters if words & having])

    def matching(self, letters: Sequence[str]) -> int:
        """The words with these letters. An empty text stands for any."""
        words = self.everything
        for column, letter in zip(self.columns, letters, strict=True):
            if letter:
                words &= column[LETTERS.index(letter)]
        return words
