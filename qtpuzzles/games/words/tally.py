"""The tries that a player's games of one kind have taken."""

from qtpuzzles.core.game import Json
from qtpuzzles.core.records import category_key
from qtpuzzles.core.store import Store
from qtpuzzles.games.words import GAME
from qtpuzzles.games.words.rules import RULES, TRIES

_DATED = ("daily", "past")


def tries_taken(store: Store, category: Json) -> dict[int | None, int]:
    """How many games were won in each number of tries, and under None how many were lost.

    A daily's games count together, whatever their rule and whenever they were played.
    """
    kinds = [category]
    if category["mode"] in _DATED:
        kinds = [category | {"mode": mode, "rule": rule} for mode in _DATED for rule in RULES]
    query = f"""SELECT CASE WHEN won = 1 THEN score END, count(*) FROM results
                WHERE game = ? AND counted = 1 AND category IN ({",".join("?" * len(kinds))})
                GROUP BY 1"""
    values = GAME.id, *map(category_key, kinds)
    counts = dict(store.database.read(lambda db: db.execute(query, values).fetchall()))
    scores = range(category["boards"], TRIES[category["boards"]] + 1)
    return {tries: counts.get(tries, 0) for tries in (*scores, None)}
