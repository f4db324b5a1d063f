from qtpuzzles.core.paths import cache_folder
from qtpuzzles.games.crossword.online import shelf


def test_a_cache_file_over_the_limit_is_ignored_and_then_replaced():
    old, new = shelf.Item("Old", "link"), shelf.Item("New", "link")
    shelf.keep("feed", [old])
    assert shelf.recall("feed") == [old]
    (path,) = cache_folder().rglob("*.json")
    path.write_bytes(path.read_bytes().ljust(shelf.MOST_BYTES + 1))
    assert shelf.recall("feed") == []
    shelf.keep("feed", [new])
    assert shelf.recall("feed") == [new]
