import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import qtpuzzles
from qtpuzzles.core.paths import shipped
from qtpuzzles.games import GAME_IDS


def python(*arguments, cwd=None):
    command = [sys.executable, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", cwd=cwd)


@pytest.mark.parametrize("words", [["histry"], ["play"], ["play", "chess"], ["--ui-lang", "fr"]])
def test_wrong_usage_exits_with_2(cli, words):
    refused = cli(*words)
    assert refused.status == 2 and refused.err and not refused.out


def test_self_test_passes_for_every_game_and_touches_no_save(cli, home):
    checked = cli("self-test")
    assert checked.status == 0 and all(line["ok"] for line in checked.json)
    assert {line["game"] for line in checked.json} == set(GAME_IDS)
    assert not home.exists()


def test_a_damaged_resource_fails_the_self_test(tmp_path):
    copy = tmp_path / "qtpuzzles"
    shutil.copytree(Path(qtpuzzles.__file__).parent, copy)
    shutil.copytree(shipped("resources"), copy / "resources", dirs_exist_ok=True)
    bank = copy / "resources" / "banks" / "es.tsv"
    bank.write_bytes(bank.read_bytes()[:5000])
    checked = python("-m", "qtpuzzles", "self-test", cwd=tmp_path)
    assert checked.returncode == 1 and '"ok": false' in checked.stdout
    assert checked.stderr.count("\n") == 1 and "es.tsv" in checked.stderr


@pytest.mark.parametrize(
    "command",
    [
        "history",
        "colors generate --size 8 --difficulty easy",
        "words daily --lang pt",
        "crossword generate --lang es --difficulty easy",
    ],
)
def test_commands_load_neither_qt_nor_the_network(command):
    ran = python("-X", "importtime", "-m", "qtpuzzles", *command.split())
    assert ran.returncode == 0 and "qtpuzzles.cli.main" in ran.stderr
    assert "PySide6" not in ran.stderr and "httpx" not in ran.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="there Qt shows a message box first")
def test_a_window_that_cannot_open_exits_with_1_and_one_line(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "absent")
    ran = python("-m", "qtpuzzles", "play", "words")
    assert ran.returncode == 1 and ran.stderr.count("\n") == 1
    assert ran.stderr.startswith("qtpuzzles: can't open a window") and "absent" in ran.stderr


@pytest.mark.parametrize("day", ["20261201", "2026-W01-1", "2026-02-30"])
def test_a_date_has_one_form_on_every_python(cli, day):
    assert cli("words", "daily", "--date", day).status == 2


def test_a_released_short_form_of_a_flag_keeps_its_meaning(cli):
    def solution(*flags):
        return cli("crossword", "generate", "--lang", "en", *flags).json[0]["solution"]

    assert solution("--s", 3) == solution("--s=3") == solution("--seed", 3)
