"""Medals: how near a win came to par."""

MARGINS = {"gold": 0, "silver": 1, "bronze": 3}
"""The moves over par that each allows, the best first."""


def medal_for(moves: int, par: int) -> str | None:
    return next((medal for medal, margin in MARGINS.items() if moves <= par + margin), None)


def targets(par: int, limit: int | None) -> dict[str, int]:
    """The most moves that win each medal. One that the limit cuts off is left out."""
    found: dict[str, int] = {}
    for medal, margin in MARGINS.items():
        moves = par + margin if limit is None else min(par + margin, limit)
        if moves not in found.values():
            found[medal] = moves
    return found
