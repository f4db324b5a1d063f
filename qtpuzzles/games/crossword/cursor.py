"""Where the cursor is, and where each key takes it."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from qtpuzzles.games.crossword.puzzle import ACROSS, DOWN, WHITE, Puzzle
from qtpuzzles.games.crossword.rules import State


class Cursor(NamedTuple):
    cell: int
    entry: int | None
    """None on a cell that no clue covers. A clue with no place leaves the cell where it was."""


class Navigator:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._entries = puzzle.entries
        self._white = [cell.kind == WHITE for cell in puzzle.cells]
        names = dict.fromkeys([ACROSS, DOWN, *(entry.direction for entry in self._entries)])
        lists: dict[str, list[int]] = {name: [] for name in names}
        for index, entry in enumerate(self._entries):
            lists[entry.direction].append(index)
        self.lists = {name: members for name, members in lists.items() if members}
        """The entries of each clue list, Across and Down first."""
        self._order = [index for members in self.lists.values() for index in members]
        self._cells = [tuple(c for c in entry.cells if self._white[c]) for entry in self._entries]
        self._chains = [(i, *e.continued) for i, e in enumerate(self._entries) if e.continued]
        self._at: dict[int, list[int]] = {}
        for index in self._order:
            for cell in dict.fromkeys(self._cells[index]):
                self._at.setdefault(cell, []).append(index)

    def cells(self, entry: int | None) -> tuple[int, ...]:
        return () if entry is None else self._cells[entry]

    def chain(self, entry: int | None) -> tuple[int, ...]:
        """An entry's cells, then those of the entries that its answer goes on in."""
        parts = () if entry is None else (entry, *self._entries[entry].continued)
        return tuple(cell for part in parts for cell in self._cells[part])

    def direction(self, cursor: Cursor) -> str:
        return ACROSS if cursor.entry is None else self._entries[cursor.entry].direction

    def crossing(self, cursor: Cursor) -> int | None:
        """The next entry through the cursor's cell."""
        here = self._at.get(cursor.cell, [])
        after = here.index(cursor.entry) + 1 if cursor.entry in here else 0
        return next((e for e in here[after:] + here if e != cursor.entry), None)

    def is_full(self, entry: int, state: State) -> bool:
        return bool(self._cells[entry]) and not self._has_gap(entry, state)

    def is_valid(self, cursor: Cursor) -> bool:
        on_grid = cursor.cell in range(len(self._white)) and self._white[cursor.cell]
        return on_grid and (cursor.entry is None or cursor.entry in range(len(self._entries)))

    def first(self) -> Cursor:
        entry = next((index for index in self._order if self._cells[index]), None)
        return Cursor(self._white.index(True) if entry is None else self._cells[entry][0], entry)

    def at(self, cell: int, direction: str) -> Cursor:
        """On a cell, facing that way if an entry does."""
        here = self._at.get(cell, [])
        facing = [entry for entry in here if self._entries[entry].direction == direction]
        return Cursor(cell, next(iter(facing + here), None))

    def covering(self, cursor: Cursor, cells: Sequence[int]) -> Cursor:
        """On the first of these cells, in the entry that holds most of them."""
        start, wanted = self._slid(cursor, cells[0]), set(cells)
        choices = (start.entry, *self._at.get(cells[0], []))
        return Cursor(cells[0], max(choices, key=lambda e: len(wanted.intersection(self.cells(e)))))

    def facing(self, cursor: Cursor, direction: str, state: State) -> Cursor:
        """In that clue list: through this cell if it can be, else at its first unfinished clue."""
        here = self.at(cursor.cell, direction)
        if here.entry is not None and self.direction(here) == direction:
            return here
        members = self.lists[direction]
        unfinished = (entry for entry in members if self._has_gap(entry, state))
        return self.entering(cursor, next(unfinished, members[0]), state)

    def turned(self, cursor: Cursor) -> Cursor:
        crossing = self.crossing(cursor)
        return cursor if crossing is None else Cursor(cursor.cell, crossing)

    def clicked(self, cursor: Cursor, cell: int) -> Cursor:
        """A numbered cell gives the clue of that number, Across first; a second click turns."""
        if not self._white[cell]:
            return cursor
        if cell == cursor.cell:
            return self.turned(cursor)
        starting = [entry for entry in self._at.get(cell, []) if self._cells[entry][0] == cell]
        return Cursor(cell, starting[0]) if starting else self._slid(cursor, cell)

    def arrow(self, cursor: Cursor, rows: int, columns: int) -> Cursor:
        """Turn if the arrow crosses the entry; else go to the next white cell that way."""
        direction = DOWN if rows else ACROSS
        turned = self.at(cursor.cell, direction)
        if self.direction(cursor) == (ACROSS if rows else DOWN) and (
            turned.entry is not None and self.direction(turned) == direction
        ):
            return turned
        width = self._puzzle.width
        row, column = divmod(cursor.cell, width)
        while 0 <= (row := row + rows) < self._puzzle.height and (
            0 <= (column := column + columns) < width
        ):
            cell = row * width + column
            if self._white[cell]:
                return self._slid(cursor, cell, direction)
        return cursor

    def entering(self, cursor: Cursor, entry: int, state: State) -> Cursor:
        """On an entry's first empty cell, or its first."""
        cells = self._cells[entry]
        landings = [c for c in cells if not state.fill[c]] or cells or [cursor.cell]
        return Cursor(landings[0], entry)

    def next_clue(self, cursor: Cursor, step: int, state: State, *, skip_full: bool) -> Cursor:
        if not self._order:
            return cursor
        order = self._order[::step]
        after = 0 if cursor.entry is None else order.index(cursor.entry) + 1
        ahead = order[after:] + order[:after]
        unfinished = (
            e for e in ahead if skip_full and e != cursor.entry and self._has_gap(e, state)
        )
        return self.entering(cursor, next(unfinished, ahead[0]), state)

    def numbered(self, label: str, direction: str = "") -> int | None:
        """The entry with a number, in that direction if there is one."""
        found = [entry for entry in self._order if self._entries[entry].label == label]
        facing = [entry for entry in found if self._entries[entry].direction == direction]
        return next(iter(facing + found), None)

    def along(self, cursor: Cursor, step: int) -> Cursor:
        """One cell on or back, stopping at the ends of the entry."""
        ahead = self._ahead(cursor, step)
        return cursor._replace(cell=ahead[0]) if ahead else cursor

    def end(self, cursor: Cursor, step: int) -> Cursor:
        ahead = self._ahead(cursor, step)
        return cursor._replace(cell=ahead[-1]) if ahead else cursor

    def path(self, entry: int | None) -> list[Cursor]:
        """Each place along the whole answer that an entry is part of, in the order it is typed."""
        if entry is None:
            return []
        parts = next((chain for chain in self._chains if entry in chain), (entry,))
        return [Cursor(cell, part) for part in parts for cell in self._cells[part]]

    def after_typing(
        self, cursor: Cursor, state: State, *, skip_filled: bool, was_filled: bool = False
    ) -> Cursor:
        """The next cell; when skipping, the next empty one, going round the answer.

        Typing over a letter is a correction, and goes on to the very next cell.
        """
        path = self.path(cursor.entry)
        ahead = path[path.index(cursor) + 1 :] if cursor in path else []
        if skip_filled and not (was_filled and ahead):
            for place in (*ahead, *path):
                if not state.fill[place.cell]:
                    return place
        return next(iter(ahead), cursor)

    def next_among(self, cursor: Cursor, cells: Collection[int], step: int) -> Cursor:
        """The next of these cells in reading order, going round the grid."""
        ordered = sorted(
            cells, key=lambda cell: ((cell - cursor.cell) * step - 1) % len(self._white)
        )
        return self._slid(cursor, ordered[0]) if ordered else cursor

    def head(self, entry: int) -> int | None:
        """The entry whose answer goes on in this one, and which has the real clue."""
        return next((chain[0] for chain in self._chains if entry in chain[1:]), None)

    def back(self, cursor: Cursor) -> Cursor:
        """One cell back, the way typing came; from an answer's first, the end of the one before."""
        path = self.path(cursor.entry)
        if cursor in path[1:]:
            return path[path.index(cursor) - 1]
        if cursor.entry is None:
            return cursor
        earlier = [e for e in self._order[: self._order.index(cursor.entry)] if self._cells[e]]
        return Cursor(self._cells[earlier[-1]][-1], earlier[-1]) if earlier else cursor

    def _slid(self, cursor: Cursor, cell: int, direction: str = "") -> Cursor:
        if cell in self.cells(cursor.entry):
            return Cursor(cell, cursor.entry)
        return self.at(cell, direction or self.direction(cursor))

    def _ahead(self, cursor: Cursor, step: int) -> Sequence[int]:
        cells = self.cells(cursor.entry)[::step]
        return cells[cells.index(cursor.cell) + 1 :] if cursor.cell in cells else ()

    def _has_gap(self, entry: int, state: State) -> bool:
        return not all(map(state.fill.__getitem__, self._cells[entry]))
