"""How the dailies stand in the store."""

from datetime import date

from qtpuzzles.core.daily import Daily
from qtpuzzles.core.session import keyed_id
from qtpuzzles.core.store import Store


def daily_status(store: Store, game_id: str, daily: Daily, day: date, language: str) -> str | None:
    """As in ``HistoryLine.status``, or None if it was never begun."""
    lines = store.history(play_id=keyed_id(game_id, daily.key(day, language)))
    return lines[0].status if lines else None
