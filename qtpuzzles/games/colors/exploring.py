"""What a player who cannot see the board needs to know of it to plan."""

from qtpuzzles.games.colors.board import Board, Cells


def touching(board: Board, region: Cells) -> list[Cells]:
    """The patches within reach, in the reading order of their first cells."""
    return board.patches(next(board.rings(region), 0))


def behind(board: Board, region: Cells, patch: Cells) -> dict[int, int]:
    """For each color, the cells that taking this patch brings within reach; the most first."""
    counts = {
        color: (board.gain(region | patch, color) & ~board.gain(region, color)).bit_count()
        for color in range(board.colors)
    }
    return {
        color: counts[color] for color in sorted(counts, key=lambda c: -counts[c]) if counts[color]
    }
