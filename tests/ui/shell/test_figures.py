"""What History and Statistics show of many games."""

from PySide6.QtWidgets import QLabel

from tests.support.exports import copies, won_record, write_export


def test_history_pages_through_every_game_once_newest_first(cli, launch, tmp_path):
    records = copies(won_record(tmp_path), 230)
    dated = [record | {"updated_at": 1000 - number} for number, record in enumerate(records)]
    cli("import", write_export(tmp_path / "all", dated))
    app = launch()
    app.window.show_screen("history")
    app.settle()
    app.press("End", "End", "End")
    assert [line.id for line in app.window.shown.model.lines] == [each["id"] for each in records]


def test_the_best_time_is_that_of_the_fastest_win_without_help(cli, launch, tmp_path):
    games = [(90, True, False), (65, True, False), (200, True, False)]
    games += [(10, True, True), (5, False, False)]
    records = copies(won_record(tmp_path, "words"), len(games))
    for record, (seconds, won, helped) in zip(records, games, strict=True):
        changes = {"elapsed_ms": seconds * 1000, "won": won, "helped": helped}
        record["result"] = record["result"] | changes
    cli("import", write_export(tmp_path / "all", records))
    app = launch()
    app.window.show_screen("statistics", {"game": "words"})
    texts = [label.text() for label in app.window.shown.part.report.findChildren(QLabel)]
    figures = dict(zip(texts[1::2], texts[::2], strict=False))
    wanted = {"Played": "5", "Win rate": "80%", "With help": "1", "Best time": "1:05"}
    assert wanted.items() <= figures.items()
