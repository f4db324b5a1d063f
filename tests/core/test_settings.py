import pytest

from qtpuzzles.core.settings import Settings


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[1]", b"\xff\xfe", b'{"size": "big"}', b"[" * 9999]
)
def test_damaged_settings_read_as_defaults_and_can_be_set(tmp_path, content):
    path = tmp_path / "settings.json"
    path.write_bytes(content)
    assert Settings(path).get("size", 12) == 12
    Settings(path).set("size", 8)
    assert Settings(path).get("size", 12) == 8


def test_two_windows_keep_each_others_settings(tmp_path):
    path = tmp_path / "settings.json"
    first, second = Settings(path), Settings(path)
    first.set("theme", "dark")
    second.set("language", "es")
    assert Settings(path).as_json() == {"theme": "dark", "language": "es"}
