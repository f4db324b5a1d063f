"""How each row of a list stands: its place in the grid, or why it has none."""

from qtpuzzles.games.crossword.making.lists.arranging import chosen_words
from qtpuzzles.games.crossword.making.lists.placing import Place
from qtpuzzles.games.crossword.making.lists.word_list import WordList

PROBLEMS = ("no-word", "not-a-word", "bad-length", "repeated", "no-room", "anagram")
"""The reasons that call for a change."""


class Review:
    def __init__(self, words: WordList, *, is_settled: bool) -> None:
        """Until the grid is settled, a word may lack its place or its clue only for the moment."""
        self.words, self.is_settled = words, is_settled
        plane = words.plane
        self._places, self.places = plane.places, list(plane.places.values())
        starts = sorted({(place.row, place.column) for place in self.places})
        numbers = {start: number for number, start in enumerate(starts, 1)}
        self.numbers = {p.letters: numbers[p.row, p.column] for p in self.places}
        self.bridges = [place.letters for place in self.places if place.is_bridge]
        self.chosen = chosen_words(words)
        crossing = {p.letters for group in plane.groups() if len(group) > 1 for p in group}
        asked = [word for word in self.chosen if is_settled or word in words.tried]
        self.loose = [word for word in asked if word not in crossing and len(self.chosen) > 1]
        """The words that cross nothing, whether they stand in the grid or not."""
        self._asked, self._loose = set(asked), set(self.loose)
        self._loans = {loan.letters: loan for loan in words.loans}
        self._reasons = list(map(self._reason, range(len(words.rows))))
        self.problems = [row for row, reason in enumerate(self._reasons) if reason in PROBLEMS]

    def letters(self, row: int) -> str:
        """Empty for a row that gives no word."""
        verdicts = self.words.verdicts
        is_usable = 0 <= row < len(verdicts) and not verdicts[row].fault
        return verdicts[row].answer.letters if is_usable else ""

    def spelling(self, row: int) -> str:
        return self.words.verdicts[row].answer.spelling if self.letters(row) else ""

    def spelling_of(self, letters: str) -> str:
        if letters in self.words.usable:
            return self.spelling(self.words.usable[letters])
        return self._loans[letters].spelling if letters in self._loans else letters

    def place_of(self, row: int) -> Place | None:
        return self._places.get(self.letters(row))

    def lent_clue(self, row: int) -> str:
        loan = self._loans.get(self.letters(row))
        return loan.clue if loan else ""

    def reason(self, row: int) -> str:
        """A verdict's fault, ``no-room``, ``apart``, ``anagram``, ``lent`` or nothing."""
        return self._reasons[row] if row < len(self._reasons) else ""

    def _reason(self, row: int) -> str:
        letters = self.letters(row)
        if not letters:
            return self.words.verdicts[row].fault
        if letters in self._loose and letters not in self._places:
            return "no-room"
        if not self.words.rows[row].clue and letters in self._asked and letters not in self._loans:
            return "anagram"
        if letters in self._loose:
            return "apart"
        return "lent" if not self.words.rows[row].clue and letters in self._loans else ""
