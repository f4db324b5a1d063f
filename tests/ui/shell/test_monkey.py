from qtpuzzles.games import GAME_IDS
from tests.support.monkey import Monkey


def test_random_keys_and_clicks_raise_nothing_on_any_screen(app):
    """pytest-qt fails it on an exception or a Qt warning. The long run is a benchmark."""
    monkey = Monkey(app, seed=1)
    screens = {*GAME_IDS, "lobby", "history", "statistics", "preferences"}
    monkey.run(1500)
    for _ in range(20):
        if not screens <= set(monkey.screens):
            monkey.run(200)
    assert screens <= set(monkey.screens)
