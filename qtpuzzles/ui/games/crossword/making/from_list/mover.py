"""Choosing a word in the grid, lifting it and putting it down, by keys or by dragging."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from qtpuzzles.games.crossword.making.lists.placing import CLASH, Box, Place, Plane
from qtpuzzles.games.crossword.making.lists.review import Review
from qtpuzzles.games.crossword.making.lists.word_list import WordList
from qtpuzzles.ui.games.contract import Shell
from qtpuzzles.ui.games.crossword import list_wording
from qtpuzzles.ui.games.crossword.making.from_list.board import ListBoard, Square
from qtpuzzles.ui.kit.widgets import ARROW_STEPS, ENTER_KEYS

_MOVES = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}
_JUMPS = {Qt.Key.Key_PageDown: 1, Qt.Key.Key_N: 1, Qt.Key.Key_PageUp: -1}
_STRAYING = 3


class Mover(QObject):
    row_chosen = Signal(int)
    dropped = Signal(object)
    """The word's new Place."""
    changed = Signal()

    def __init__(self, board: ListBoard, shell: Shell) -> None:
        super().__init__(board)
        self._board, self._shell = board, shell
        self._review, self._row = Review(WordList(), is_settled=False), 0
        self.lifted: Place | None = None
        self._grip: tuple[Square, Place] | None = None
        """Where a drag began, and the word as it lay then."""
        self._next_row: int | None = None
        """Chosen if a click on a crossing turns out to be no drag."""
        board.on_key = self._take_key
        board.pressed_at.connect(self._press)
        board.dragged_to.connect(self._drag)
        board.released.connect(self._release)

    @property
    def chosen(self) -> Place | None:
        return self._review.place_of(self._row)

    @property
    def is_steered(self) -> bool:
        """Whether a word is lifted, other than by a drag."""
        return bool(self.lifted and not self._grip)

    def show_review(self, review: Review) -> None:
        self._review, self.lifted, self._grip = review, None, None
        self._show()

    def choose_row(self, row: int) -> None:
        if row != self._row:
            self._row, self.lifted = row, None
            self._show(aloud=True)

    def lift(self) -> None:
        """A word that is not in the grid yet starts under it."""
        if letters := self._review.letters(self._row):
            box = Box.around(self._review.places)
            self._hold(self.chosen or Place(letters, box.bottom + 2, box.left, is_down=False))
            self._board.setFocus()

    def put_back(self) -> None:
        if self.lifted:
            self.lifted = self._grip = None
            self._show(aloud=True)

    def drop(self) -> None:
        if self.lifted and self._clashes(self.lifted):
            self._shell.toast(self.tr("A pinned word is in the way."))
        elif self.lifted:
            self.dropped.emit(self.lifted)

    def _others(self, letters: str) -> list[Place]:
        return [place for place in self._review.places if place.letters != letters]

    def _clashes(self, place: Place) -> bool:
        pinned = (each for each in self._others(place.letters) if each.is_pinned)
        return Plane.holding(pinned).crossings_at(place) == CLASH

    def _hold(self, place: Place) -> None:
        box, reach = Box.around(self._review.places), Box.around([place])
        is_near = (
            reach.bottom >= box.top - _STRAYING
            and reach.top <= box.bottom + _STRAYING
            and reach.right >= box.left - _STRAYING
            and reach.left <= box.right + _STRAYING
        )
        if is_near:
            self.lifted = place._replace(is_pinned=False)
            self._show(aloud=True)

    def _show(self, *, aloud: bool = False) -> None:
        review, lifted = self._review, self.lifted
        shown = lifted or self.chosen
        # The grid keeps its size under a drag, or it would slide away from the pointer.
        box = Box.around([*review.places, *([lifted] if lifted and self.is_steered else [])])
        self._board.show_places(
            Box(box.top - 1, box.left - 1, box.bottom + 1, box.right + 1),
            self._others(lifted.letters) if lifted else review.places,
            review.numbers,
            shown,
            is_lifted=bool(lifted),
            clashes=bool(lifted and self._clashes(lifted)),
        )
        if not shown:
            self._board.point_at((box.top - 1, box.left - 1), self.tr("No word selected"))
        else:
            name = self._name(shown)
            is_heard = self._board.point_at((shown.row, shown.column), name)
            if aloud and not is_heard and self._board.hasFocus():
                self._shell.say(name)
        self.changed.emit()

    def _name(self, place: Place) -> str:
        review = self._review
        if not self.lifted:
            number = review.numbers[place.letters]
            return list_wording.place_name(place, number, review.spelling(self._row))
        others, box = self._others(place.letters), Box.around(review.places)
        if place.is_down:
            where = self.tr("Down from row {row}, column {column}.")
        else:
            where = self.tr("Across from row {row}, column {column}.")
        where = where.format(row=place.row - box.top + 1, column=place.column - box.left + 1)
        crossings = Plane.holding(others).crossings_at(place)
        squares = set(place.squares)
        crossed = [review.spelling_of(p.letters) for p in others if squares & set(p.squares)]
        if self._clashes(place):
            text = self.tr("A pinned word is in the way.")
        elif crossings == CLASH:
            text = self.tr("Other words will move to make room.")
        else:
            text = (
                self.tr("It crosses {words}.")
                if crossed
                else self.tr("It doesn’t cross any words.")
            )
        return f"{where} {text.format(words=list_wording.listed(crossed))}"

    def _take_key(self, event: QKeyEvent) -> bool:
        key, lifted = Qt.Key(event.key()), self.lifted
        if key in ENTER_KEYS:
            self.drop() if lifted else self.lift()
        elif not lifted:
            if key in ARROW_STEPS:
                self._step(ARROW_STEPS[key])
            # The cursor is a word, so the keys that would move it by cells do nothing.
            return key in (*ARROW_STEPS, *_JUMPS, Qt.Key.Key_Home, Qt.Key.Key_End)
        elif key in _MOVES:
            down, across = _MOVES[key]
            self._hold(lifted._replace(row=lifted.row + down, column=lifted.column + across))
        elif key == Qt.Key.Key_Space:
            self._hold(lifted._replace(is_down=not lifted.is_down))
        elif key in _JUMPS:
            self._jump(lifted, _JUMPS[key])
        elif key == Qt.Key.Key_Escape:
            self.put_back()
        else:
            return False
        return True

    def _step(self, step: int) -> None:
        review = self._review
        places = sorted(
            (place for place in review.places if not place.is_bridge),
            key=lambda place: (place.row, place.column, place.is_down),
        )
        if places:
            at = places.index(self.chosen) + step if self.chosen in places else 0
            self.row_chosen.emit(review.words.usable[places[at % len(places)].letters])

    def _jump(self, lifted: Place, step: int) -> None:
        plane = Plane.holding(self._others(lifted.letters))
        places = {
            p for p, _ in plane.crossing_places(lifted.letters) if plane.box_with(p).is_allowed
        }
        ordered = sorted(places | {lifted})
        if len(ordered) > 1:
            self._hold(ordered[(ordered.index(lifted) + step) % len(ordered)])
        else:
            self._shell.toast(self.tr("It can’t cross anywhere else in this grid."))

    def _press(self, square: Square) -> None:
        review, self._next_row = self._review, None
        if self.lifted:
            if square not in self.lifted.squares:
                self._hold(self.lifted._replace(row=square[0], column=square[1]))
            self._grip = square, self.lifted
            return
        under = [p for p in review.places if square in p.squares and not p.is_bridge]
        rows = [review.words.usable[place.letters] for place in under]
        if self._row in rows:
            self._next_row = next((row for row in rows if row != self._row), None)
        elif rows:
            self.row_chosen.emit(rows[0])
        self._grip = (square, self.chosen) if rows and self.chosen else None

    def _drag(self, square: Square) -> None:
        if self._grip and (self.lifted or square != self._grip[0]):
            (row, column), place = self._grip
            down, across = square[0] - row, square[1] - column
            is_down = (self.lifted or place).is_down
            self._hold(Place(place.letters, place.row + down, place.column + across, is_down))

    def _release(self) -> None:
        if self._grip and self.lifted:
            is_refused = self._clashes(self.lifted)
            self.drop()
            if is_refused:
                self.put_back()
        elif self._next_row is not None:
            self.row_chosen.emit(self._next_row)
        self._grip = self._next_row = None
