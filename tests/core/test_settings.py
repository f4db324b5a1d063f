import pytest

from qtpuzzles.core.settings import MOST_BYTES, Setting, Settings

SIZE = Setting("size", 12, (8, 12))


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[1]", b"\xff\xfe", b'{"size": "big"}', b"[" * 9999]
)
def test_damaged_settings_read_as_defaults_and_can_be_set(tmp_path, content):
    path = tmp_path / "settings.json"
    path.write_bytes(content)
    assert Settings(path)[SIZE] == 12
    Settings(path)[SIZE] = 8
    assert Settings(path)[SIZE] == 8


def test_two_windows_keep_each_others_settings(tmp_path):
    path = tmp_path / "settings.json"
    first, second = Settings(path), Settings(path)
    first[Setting("theme", "")] = "dark"
    second[Setting("language", "")] = "es"
    assert Settings(path).as_json() == {"theme": "dark", "language": "es"}


def test_what_fell_back_is_named_and_stays_in_the_file(tmp_path):
    path = tmp_path / "settings.json"
    path.write_text('{"size": 9, "name": "\\ud800", "on": true}')
    settings = Settings(path)
    wanted = SIZE, Setting("name", ""), Setting("on", False), Setting("missing", 1)
    assert [settings[each] for each in wanted] == [12, "", True, 1]
    assert settings.unreadable == {"size", "name"}
    settings[Setting("on", False)] = False
    assert Settings(path).as_json()["size"] == 9


def test_a_file_over_the_limit_is_named_and_not_read(tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes(b'{"size": 8}'.ljust(MOST_BYTES))
    assert Settings(path)[SIZE] == 8
    path.write_bytes(b'{"size": 8}'.ljust(MOST_BYTES + 1))
    settings = Settings(path)
    assert (settings[SIZE], settings.unreadable) == (12, {"settings.json"})


def test_a_value_too_long_to_read_back_costs_no_other_setting(tmp_path):
    path = tmp_path / "settings.json"
    settings = Settings(path)
    settings.adopt({"long": "x" * MOST_BYTES})
    settings[SIZE] = 8
    assert Settings(path).as_json() == {"size": 8}
