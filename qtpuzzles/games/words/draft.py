"""The guess being typed. It may have gaps, so that known letters can be put in first."""

import unicodedata
from dataclasses import dataclass, replace

from qtpuzzles.core.game import Refusal
from qtpuzzles.lexicon.folding import alphabet, fold

BLANK = " "


@dataclass(frozen=True)
class Draft:
    language: str
    letters: str
    """One for each place, folded."""
    caret: int
    """Where the next letter goes. Past the last place, letters are ignored."""

    @classmethod
    def restored(cls, language: str, length: int, letters: str = "", caret: int = 0) -> "Draft":
        """From saved values, which may be damaged."""
        if len(letters) != length or not set(letters) <= set(alphabet(language) + BLANK):
            return cls(language, BLANK * length, 0)
        return cls(language, letters, 0).moved_to(caret)

    @property
    def word(self) -> str:
        return self.letters.replace(BLANK, "")

    def moved_to(self, caret: int) -> "Draft":
        return replace(self, caret=min(max(caret, 0), len(self.letters)))

    def typed(self, character: str) -> "Draft":
        if unicodedata.combining(character):
            return self._accented(character)
        if character == BLANK:
            return self.moved_to(self.caret + 1)
        draft = self
        for letter in self._folded(character, "not-a-letter"):
            if draft.caret < len(draft.letters):
                draft = draft._put(draft.caret, letter).moved_to(draft.caret + 1)
        return draft

    def pasted(self, text: str) -> "Draft":
        """Letters that do not fit after the caret replace the row."""
        letters, length = self._folded(text.strip(), "not-a-word"), len(self.letters)
        if len(letters) > length:
            raise Refusal("too-long", word=text, length=length)
        draft = (
            self if self.caret + len(letters) <= length else self.restored(self.language, length)
        )
        for letter in letters:
            draft = draft.typed(letter)
        return draft

    def erased(self) -> "Draft":
        """Without the letter under the caret or, if there is none, the one before it."""
        is_on_letter = self.letters[self.caret : self.caret + 1].strip()
        place = self.caret if is_on_letter else max(self.caret - 1, 0)
        return self._put(place, BLANK).moved_to(place)

    def _put(self, place: int, letter: str) -> "Draft":
        return replace(self, letters=self.letters[:place] + letter + self.letters[place + 1 :])

    def _folded(self, text: str, reason: str) -> str:
        letters = fold(text, self.language)
        if not set(letters) <= set(alphabet(self.language)):
            raise Refusal(reason, word=text)
        return letters

    def _accented(self, mark: str) -> "Draft":
        """A tilde that follows N makes Ñ. Any other accent changes nothing."""
        if self.caret == 0:
            return self
        letter = fold(self.letters[self.caret - 1] + mark, self.language)
        return self._put(self.caret - 1, letter) if len(letter) == 1 else self
